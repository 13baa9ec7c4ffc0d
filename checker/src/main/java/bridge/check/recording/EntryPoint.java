package bridge.check.recording;

/** What to call in a solution, and whether to call it as the course's own test does. */
public enum EntryPoint {
    /** {@code bridge.Application.main}. */
    MAIN,
    /** {@code makeBridge(3)} with a generator of 1, 0, 0. The bridge is printed as the last line. */
    MAKE_BRIDGE,
    /** The random generator's {@code generate()}, four times. The numbers are printed as the last line. */
    GENERATE,
    /** As {@link #MAKE_BRIDGE}, but the generator has only three numbers. */
    MAKER_TEST,
    /** {@code main} on streams of its own, where it may let the end of input escape. */
    ERROR_TEST,
    /** {@code main} on streams of its own, with {@code Randoms} mocked. */
    GAME_TEST;

    public boolean isCourseTest() {
        return this == MAKER_TEST || this == ERROR_TEST || this == GAME_TEST;
    }
}
