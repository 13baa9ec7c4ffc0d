package bridge.arcade;

/** Plays from single keys. After a fall, moves do nothing, so that fast fingers do not cost a slip. */
final class KeyControls implements Controls {

    private static final int MOST_DIGITS = 2;

    private final KeyReader keys;
    private final Screen screen;
    private final Round round;

    private Scene scene;

    KeyControls(KeyReader keys, Screen screen, Round round) {
        this.keys = keys;
        this.screen = screen;
        this.round = round;
        this.scene = Scene.first(round);
    }

    @Override
    public void play() {
        while (!round.isWon()) {
            screen.show(scene);
            Keystroke stroke = keys.read();
            if (stroke.quits()) {
                return;
            }
            answer(stroke);
        }
    }

    // A player who could not see the bridge has not chosen a move.
    private void answer(Keystroke stroke) {
        if (stroke.suspends()) {
            screen.suspend();
            return;
        }
        if (screen.showedTheScene()) {
            scene = after(stroke);
        }
    }

    private Scene after(Keystroke stroke) {
        try {
            if (round.hasStarted()) {
                return afterOnBridge(stroke);
            }
            return afterAtLength(stroke);
        } catch (NotUnderstood problem) {
            return scene.withError(problem.reason());
        }
    }

    private Scene afterAtLength(Keystroke stroke) {
        if (stroke.isEnter()) {
            round.start(new TypedLine(scene.digits).asLength());
            return Scene.of(round);
        }
        if (stroke.erases()) {
            return scene.withDigits(scene.digits.replaceFirst(".$", ""));
        }
        return scene.withDigits(digitsWith(stroke));
    }

    // One digit more than a length has is kept, so that 123 is refused and not taken for 12.
    private String digitsWith(Keystroke stroke) {
        if (stroke.isBlank() || scene.digits.length() > MOST_DIGITS) {
            return scene.digits;
        }
        return scene.digits + stroke.asDigit();
    }

    private Scene afterOnBridge(Keystroke stroke) {
        if (round.hasFallen()) {
            return afterFall(stroke);
        }
        if (stroke.isBlank()) {
            return scene;
        }
        round.walk(stroke.asMoves());
        return Scene.of(round);
    }

    // A Hangul keyboard joins R and the moves after it into one syllable.
    private Scene afterFall(Keystroke stroke) {
        if (stroke.isBlank() || stroke.keys().matches("R[UD]*")) {
            round.retry();
            round.walk(TypedLine.movesOf(stroke.keys().replaceAll("[^UD]", "")));
        }
        return Scene.of(round);
    }
}
