package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** The assignment's two example games print as shown there. */
final class ExamplesCheck extends GameCheck {

    static final List<Script> EXAMPLES = List.of(PlainGames.QUIT, PlainGames.WIN_AFTER_RETRY);

    private static final Text RULE = new Text(
            "Both example games must print as in the assignment, blank lines and trailing spaces aside.",
            "두 예시 게임의 출력이 과제와 같아야 합니다. 빈 줄과 줄 끝의 공백은 따지지 않습니다.");
    private static final Text UNSCRIPTED = new Text("Uses other random numbers", "다른 난수를 씁니다");

    ExamplesCheck() {
        super(Check.EXAMPLES, RULE, List.of(PlainGames.BUILDS, notJudgedUnless(
                Check.BRIDGE_MAKER, games -> BridgeMakerCheck.isMissing(games) || PlainGames.canBeWon(games))));
    }

    @Override
    Optional<Fault> faultIn(Games games) {
        return firstFault(EXAMPLES, script -> faultIn(games.play(script)));
    }

    // A bridge that the script does not decide could match by chance, and the report must not depend on chance.
    private static Optional<Fault> faultIn(Game game) {
        Optional<Fault> fault =
                Fault.unless(game, ExpectedOutput.transcriptOf(game.script).lines(), game.transcript().lines());
        if (fault.isEmpty() && Causes.ignoresRandoms(game)) {
            return Optional.of(new Fault(game).named(UNSCRIPTED));
        }
        return fault;
    }
}
