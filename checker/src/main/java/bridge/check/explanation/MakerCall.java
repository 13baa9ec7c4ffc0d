package bridge.check.explanation;

import bridge.check.expectation.CourseTest;
import bridge.check.expectation.Headline;
import bridge.check.expectation.ReplayWriter;
import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.finding.Replay;
import bridge.check.games.PlayedGames;
import bridge.check.recording.EndKind;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.NumbersUsedUp;
import bridge.check.recording.Script;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;

/** A call of {@code makeBridge(3)} on the numbers 1, 0, 0, and what to say if it goes wrong. */
public final class MakerCall {

    // Randoms gives the opposite bridge, so a maker that bypasses its generator cannot pass.
    static final Script OTHER_NUMBERS = Script.on("DUU");
    private static final Text WRONG_BRIDGE = new Text(
            "1, 0, 0 makes {0}, not [U, D, D]",
            "1, 0, 0을 주면 [U, D, D]가 나와야 하는데 결과는 {0}입니다");
    private static final Text TOO_MANY = new Text(
            "Calls generate() more than 3 times for 3 steps",
            "3칸짜리 다리를 만들면서 generate()를 4번 이상 호출합니다");
    private static final Text UNWRITTEN = new Text(
            "makeBridge still returns null, as in the template. Start by writing it.",
            "makeBridge가 아직 템플릿처럼 null을 반환합니다. makeBridge부터 작성해보세요.");
    private static final Text OPPOSITE = new Text(
            "Either 1 and 0 are swapped, or the numbers do not come from the generator given to the constructor.",
            "1과 0이 뒤바뀌었거나, 생성자로 받은 생성기가 아닌 곳에서 숫자를 얻고 있습니다.");
    public static final Text EACH_STEP = new Text(
            "makeBridge(size) must call the constructor's generator once for each step, and return a new list of U"
                    + " for 1 and D for 0. It must need nothing else to have run first.",
            "makeBridge(size)는 생성자로 받은 생성기를 칸마다 한 번씩만 호출해, 1이면 U, 0이면 D를 담은 새 리스트를"
                    + " 반환해야 합니다. 다른 코드가 먼저 실행되지 않아도 동작해야 합니다.");
    private static final Map<String, Text> HINT_FOR_BRIDGE = Map.of("null", UNWRITTEN, "[D, U, U]", OPPOSITE);

    private final PlayedGame call;

    MakerCall(PlayedGame call) {
        this.call = call;
    }

    public static MakerCall on(PlayedGames games) {
        return new MakerCall(games.play(EntryPoint.MAKE_BRIDGE, OTHER_NUMBERS));
    }

    // A crash outside the solution's code means that the class or its method could not be found.
    public boolean findsNoMaker() {
        return call.outcome.ending() == EndKind.CRASHED && call.outcome.stop().location().isEmpty();
    }

    public Optional<Finding> failure(CheckId check, CompileResult source) {
        if (call.isComplete() && call.lastLine().equals("[U, D, D]")) {
            return Optional.empty();
        }
        Replay replay = new Replay(ReplayWriter.testClass(check, List.of(CourseTest.OF_THE_MAKER)));
        Optional<Location> place = call.outcome.stop().location().or(() -> source.placeOf("BridgeMaker.makeBridge"));
        return Optional.of(Finding.failAt(headline(), place.stream().collect(Collectors.toList()))
                .withHints(List.of(call.outcome.stop().meaning().filter(any -> !asksForTooMany())
                        .orElse(HINT_FOR_BRIDGE.getOrDefault(call.lastLine(), EACH_STEP))))
                .withRemedies(remedy -> remedy.withReplay(replay)));
    }

    private Text headline() {
        if (call.isComplete()) {
            return WRONG_BRIDGE.with(Visible.shortened(call.lastLine(), 60));
        }
        if (asksForTooMany()) {
            return TOO_MANY;
        }
        return Headline.ofEnding(call);
    }

    private boolean asksForTooMany() {
        return call.outcome.stop().isBy(NumbersUsedUp.class);
    }
}
