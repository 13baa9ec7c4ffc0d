package bridge.check.play;

import java.util.List;

/** A game ends with the right map, verdict and count. Wording and layout are left to the examples. */
final class RightResult implements Expectation {

    static final RightResult EXPECTED = new RightResult();

    private RightResult() {
    }

    @Override
    public boolean isMetBy(Game game) {
        return game.isComplete()
                && game.transcript().result().equals(ExpectedOutput.transcriptOf(game.script).result());
    }

    @Override
    public Diff diffOf(Game game) {
        return Diff.of(game, ExpectedOutput.transcriptOf(game.script).facts(), game.transcript().facts());
    }

    @Override
    public List<String> testsOf(Game game) {
        String heading = TestSource.quoted(Transcript.RESULT_HEADING);
        return List.of(TestSource.playing(game,
                "assertThat(output()).contains(" + heading + ");",
                "String result = output().substring(output().lastIndexOf(" + heading + "));",
                TestSource.containsExactly("facts(result)", ExpectedOutput.transcriptOf(game.script).result())));
    }
}
