package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.check.run.Runner;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** Runs the checks that play a solution, and adds their findings to those on its source. */
public final class Referee {

    // The slowest come last, so that a solution which runs out of time still learns the most.
    static final List<Definition<PlayedGames>> CHECKS = List.of(
            new CourseTestsCheck(), new GeneratorCheck(), new BridgeMakerCheck(), new ExamplesCheck(),
            new WhitespaceCheck(), new RetryCheck(), new LastStepCheck(), new LongestBridgeCheck(),
            new BadLengthCheck(), new BadMoveCheck(), new BadRetryCheck(), new AnyGameCheck(),
            new RaisedExceptionCheck(), new ExceptionTextCheck(), new EndOfInputCheck(), new SecondRunCheck(),
            new LongSessionCheck());

    private final Sitting sitting;
    private final Findings findings;

    public Referee(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
    }

    /** Returns the rule of a check that plays. */
    public static Optional<Text> ruleOf(Check check) {
        return Definition.ruleOf(check, CHECKS);
    }

    public void judge() {
        new Runner<>(new PlayedGames(sitting::run, sitting::repaired, sitting.sources, findings), findings)
                .judge(CHECKS);
    }
}
