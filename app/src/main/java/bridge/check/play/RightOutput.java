package bridge.check.play;

import java.util.List;
import java.util.function.Function;

/** A game prints what our own game prints. */
enum RightOutput implements Expectation {
    /** Blank lines and trailing spaces aside. */
    LINES(Transcript::lines) {
        @Override
        public List<String> testsOf(Game game) {
            return List.of(TestSource.playing(game, TestSource.showsRightLines(game.script)));
        }
    },
    BYTES(Transcript::exactLines) {
        // The marks keep output() from trimming both ends.
        @Override
        public List<String> testsOf(Game game) {
            List<String> lines = List.of(("<" + String.join("", expectedKeys(game)) + ">").split("\n"));
            return List.of(TestSource.onBridgeOf(game, "System.out.print(\"<\");", TestSource.run(game),
                    "System.out.print(\">\");", TestSource.containsExactly("output().lines()", lines)));
        }
    };

    private final Function<Transcript, List<Line>> reading;

    RightOutput(Function<Transcript, List<Line>> reading) {
        this.reading = reading;
    }

    // A bridge that the script does not decide could match by chance, and a report must not depend on chance.
    @Override
    public boolean isMetBy(Game game) {
        return game.isComplete() && game.outcome.drewNumbers() && matches(game);
    }

    @Override
    public Diff diffOf(Game game) {
        return Diff.of(game, reading.apply(ExpectedOutput.transcriptOf(game.script)), reading.apply(game.transcript()));
    }

    List<String> expectedKeys(Game game) {
        return Line.keysOf(reading.apply(ExpectedOutput.transcriptOf(game.script)));
    }

    private boolean matches(Game game) {
        return expectedKeys(game).equals(Line.keysOf(reading.apply(game.transcript())));
    }
}
