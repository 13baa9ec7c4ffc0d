package bridge.check.play;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.result.Replay;
import bridge.check.run.Definition;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Script;
import bridge.check.stage.Stop;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The maker turns its generator's numbers into the right cells. */
final class BridgeMakerCheck extends Definition<PlayedGames> {

    // Randoms gives the opposite bridge, so a maker that bypasses its generator cannot pass.
    static final Script OTHER_NUMBERS = Script.on("DUU");
    static final String TEST = "BridgeNumberGenerator numbers = List.of(1, 0, 0).iterator()::next;\n"
            + "assertThat(new BridgeMaker(numbers).makeBridge(3)).containsExactly(\"U\", \"D\", \"D\");";

    private static final Text RULE = new Text(
            "BridgeMaker takes one number from its generator for each step: 1 makes U, and 0 makes D.",
            "BridgeMaker는 칸마다 생성기에서 숫자를 하나씩 받아 1이면 U, 0이면 D로 만듭니다.");
    private static final Text WRONG_BRIDGE = new Text(
            "1, 0, 0 makes {0}, not [U, D, D]",
            "1, 0, 0을 주면 [U, D, D]가 나와야 하는데 결과는 {0}입니다");
    private static final Text TOO_MANY = new Text(
            "Calls generate() more than 3 times for 3 steps",
            "3칸짜리 다리를 만들면서 generate()를 4번 이상 호출합니다");
    private static final Text UNWRITTEN = new Text(
            "makeBridge still returns null, as in the template. Start by writing it.",
            "makeBridge가 아직 템플릿처럼 null을 반환합니다. 이 메서드부터 작성해보세요.");
    private static final Text OPPOSITE = new Text(
            "Either 1 and 0 are swapped, or the numbers do not come from the generator given to the constructor.",
            "1과 0이 뒤바뀌었거나, 생성자로 받은 생성기가 아닌 곳에서 숫자를 얻고 있습니다.");
    private static final Map<String, Text> HINT_FOR_BRIDGE = Map.of("null", UNWRITTEN, "[D, U, U]", OPPOSITE);

    BridgeMakerCheck() {
        super(Check.BRIDGE_MAKER, RULE, List.of(
                PlainGames.BUILDS, notJudgedUnless(Check.PROVIDED_CLASSES, games -> !isMissing(games))));
    }

    @Override
    protected Finding judge(PlayedGames games) {
        PlayedGame game = call(games);
        if (madeCorrectly(game)) {
            return pass();
        }
        return failure(game, games, headlineOf(game))
                .withReplay(new Replay(ReplayWriter.testClass(check(), List.of(TEST))));
    }

    static boolean madeCorrectly(PlayedGame game) {
        return game.isComplete() && game.lastLine().equals("[U, D, D]");
    }

    static Text headlineOf(PlayedGame game) {
        if (game.isComplete()) {
            return WRONG_BRIDGE.with(Visible.shortened(game.lastLine(), 60));
        }
        if (game.outcome.stop().exception().endsWith("generate() #4")) {
            return TOO_MANY;
        }
        return Headline.ofEnding(game);
    }

    static Finding failure(PlayedGame game, PlayedGames games, Text message) {
        Optional<Location> place =
                game.outcome.stop().location().or(() -> games.sources.methodOf("BridgeMaker", "makeBridge"));
        return Finding.fail(List.of(message), place.stream().collect(Collectors.toList()))
                .withHints(Stream.ofNullable(HINT_FOR_BRIDGE.get(game.lastLine())).collect(Collectors.toList()));
    }

    // A crash outside the solution's code means that the class or its method could not be found.
    static boolean isMissing(PlayedGames games) {
        Stop stop = call(games).outcome.stop();
        return stop.ending() == Ending.CRASHED && stop.location().isEmpty();
    }

    private static PlayedGame call(PlayedGames games) {
        return games.play(Act.MAKE_BRIDGE, OTHER_NUMBERS);
    }
}
