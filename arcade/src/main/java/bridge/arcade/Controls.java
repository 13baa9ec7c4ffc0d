package bridge.arcade;

/**
 * Turns what the player types into a round: it shows a scene, reads, and answers with the next scene.
 *
 * @param <T> what is read at a time
 */
abstract class Controls<T> {

    final Screen screen;
    final Round round;

    Controls(Screen screen, Round round) {
        this.screen = screen;
        this.round = round;
    }

    /** Returns when the bridge is crossed, the player quits, or the input ends. */
    final void play() {
        Scene scene = Scene.first(round);
        while (!round.isWon()) {
            screen.show(scene);
            T typed = read();
            if (quits(typed)) {
                return;
            }
            scene = answer(typed, scene);
        }
    }

    abstract T read();

    abstract boolean quits(T typed);

    /** Acts on what was typed at a scene and returns the next one, or throws {@link NotUnderstood}. */
    abstract Scene after(T typed, Scene shown);

    private Scene answer(T typed, Scene shown) {
        try {
            return after(typed, shown);
        } catch (NotUnderstood problem) {
            return shown.withError(problem.reason());
        }
    }
}
