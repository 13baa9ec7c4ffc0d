package bridge.check.expectation;

import bridge.check.recording.Script;
import bridge.check.transcript.Diff;
import bridge.check.transcript.Line;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.ReferenceGame;
import bridge.check.transcript.Transcript;
import java.util.List;
import java.util.function.Function;

/** A game prints what our own game prints. */
public enum SameAsReference implements Expectation {
    /** Blank lines and trailing spaces aside. Each question must be on the screen before its answer is read. */
    LINES(Transcript::lines) {
        @Override
        public boolean isMetBy(PlayedGame game) {
            return super.isMetBy(game) && !game.asksOnlyAfterReading();
        }

        // The course's tests see the same output, whenever it comes.
        @Override
        public boolean isInWrongForm(PlayedGame game) {
            return !game.asksOnlyAfterReading() && super.isInWrongForm(game);
        }

        @Override
        public List<String> testsOf(PlayedGame game) {
            if (game.asksOnlyAfterReading()) {
                return List.of(ReplayWriter.asksBeforeEachRead(game));
            }
            return List.of(ReplayWriter.playing(game, ReplayWriter.showsReferenceLines(game.script)));
        }
    },
    BYTES(Transcript::exactLines) {
        // The marks keep output() from trimming both ends.
        @Override
        public List<String> testsOf(PlayedGame game) {
            List<String> lines = List.of(("<" + String.join("", expectedKeys(game)) + ">").split("\n"));
            return List.of(ReplayWriter.onBridgeOf(game, "System.out.print(\"<\");", ReplayWriter.run(game),
                    "System.out.print(\">\");", ReplayWriter.containsExactly("output().lines()", lines)));
        }
    },
    /** Only the final map, verdict and count. Wording and layout are left to the examples. */
    RESULT(Transcript::facts) {
        @Override
        public boolean isMetBy(PlayedGame game) {
            return game.isComplete() && game.transcript().result().equals(resultOf(game.script));
        }

        @Override
        public List<String> testsOf(PlayedGame game) {
            String heading = ReplayWriter.quoted(Transcript.RESULT_HEADING);
            return List.of(ReplayWriter.playing(game,
                    "assertThat(output()).contains(" + heading + ");",
                    "String result = output().substring(output().lastIndexOf(" + heading + "));",
                    ReplayWriter.containsExactly("facts(result)", resultOf(game.script))));
        }
    };

    private final Function<Transcript, List<Line>> reading;

    SameAsReference(Function<Transcript, List<Line>> reading) {
        this.reading = reading;
    }

    // A bridge that the script does not decide could match by chance, and a report must not depend on chance.
    @Override
    public boolean isMetBy(PlayedGame game) {
        return game.isComplete() && game.outcome.drewNumbers() && matches(game);
    }

    @Override
    public Diff diffOf(PlayedGame game) {
        return Diff.of(game, reading.apply(ReferenceGame.transcriptOf(game.script)), reading.apply(game.transcript()));
    }

    @Override
    public boolean isInWrongForm(PlayedGame game) {
        return !diffOf(game).hunks.isEmpty();
    }

    List<String> expectedKeys(PlayedGame game) {
        return Line.keysOf(reading.apply(ReferenceGame.transcriptOf(game.script)));
    }

    private static List<String> resultOf(Script script) {
        return ReferenceGame.transcriptOf(script).result();
    }

    private boolean matches(PlayedGame game) {
        return expectedKeys(game).equals(Line.keysOf(reading.apply(game.transcript())));
    }
}
