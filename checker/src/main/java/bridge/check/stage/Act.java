package bridge.check.stage;

/** What to call in a solution, and whether to call it as the course's own test does. */
public enum Act {
    /** {@code bridge.Application.main}. */
    MAIN(Calls::main),
    /** {@code makeBridge(3)} with a generator of 1, 0, 0. The bridge is printed as the last line. */
    MAKE_BRIDGE(calls -> calls.makeBridge(Integer.MAX_VALUE)),
    /** The random generator's {@code generate()}, four times. The numbers are printed as the last line. */
    GENERATE(Calls::generate),
    /** As {@link #MAKE_BRIDGE}, but the generator has only three numbers. */
    MAKER_TEST(calls -> calls.makeBridge(3)),
    /** {@code main} on streams of its own, where it may let the end of input escape. */
    ERROR_TEST(Calls::mainUntilInputEnds),
    /** {@code main} on streams of its own, with {@code Randoms} mocked. */
    GAME_TEST(Calls::main),
    /**
     * {@code main}, where a typed line is the same object as an equal literal, so that {@code ==} works on it.
     *
     * @deprecated it cannot tell which comparison matters; the checker repairs each in the source
     */
    @Deprecated
    MAIN_INTERNED(Calls::mainOnInternedLines);

    final Call call;

    Act(Call call) {
        this.call = call;
    }

    boolean isCourseTest() {
        return this == MAKER_TEST || this == ERROR_TEST || this == GAME_TEST;
    }

    @FunctionalInterface
    interface Call {

        void make(Calls calls) throws ReflectiveOperationException;
    }
}
