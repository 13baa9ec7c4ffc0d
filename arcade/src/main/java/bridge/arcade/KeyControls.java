package bridge.arcade;

/** Plays from single keys. After a fall, moves do nothing, so that fast fingers do not cost a slip. */
final class KeyControls extends Controls<Keystroke> {

    private static final int MOST_DIGITS = 2;

    private final KeyReader keys;

    KeyControls(KeyReader keys, Screen screen, Round round) {
        super(screen, round);
        this.keys = keys;
    }

    @Override
    Keystroke read() {
        return keys.read();
    }

    @Override
    boolean quits(Keystroke stroke) {
        return stroke.quits();
    }

    // A player who could not see the bridge has not chosen a move.
    @Override
    Scene after(Keystroke stroke, Scene shown) {
        if (stroke.suspends()) {
            screen.suspend();
            return shown;
        }
        if (!screen.showedTheScene()) {
            return shown;
        }
        return afterChoice(stroke, shown);
    }

    private Scene afterChoice(Keystroke stroke, Scene shown) {
        if (!round.hasStarted()) {
            return afterAtLength(stroke, shown);
        }
        if (round.hasFallen()) {
            return afterFall(stroke);
        }
        return afterOnBridge(stroke, shown);
    }

    private Scene afterAtLength(Keystroke stroke, Scene shown) {
        if (stroke.isEnter()) {
            round.start(new TypedLine(shown.digits).asLength());
            return Scene.of(round);
        }
        if (stroke.erases()) {
            return shown.withDigits(shown.digits.replaceFirst(".$", ""));
        }
        return shown.withDigits(digitsWith(stroke, shown.digits));
    }

    // One digit more than a length has is kept, so that 123 is refused and not taken for 12.
    private static String digitsWith(Keystroke stroke, String digits) {
        if (stroke.isBlank() || digits.length() > MOST_DIGITS) {
            return digits;
        }
        return digits + stroke.asDigit();
    }

    private Scene afterOnBridge(Keystroke stroke, Scene shown) {
        if (stroke.isBlank()) {
            return shown;
        }
        round.walk(stroke.asMoves());
        return Scene.of(round);
    }

    private Scene afterFall(Keystroke stroke) {
        if (stroke.isBlank() || stroke.retries()) {
            round.retry();
            round.walk(stroke.moves());
        }
        return Scene.of(round);
    }
}
