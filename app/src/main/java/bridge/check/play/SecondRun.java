package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Judges whether a game that follows another in one class loader goes as it does alone. */
final class SecondRun {

    private static final Script NEXT_GAME = Script.on("DUUD").length().keys("DUUD");
    private static final Text STATIC_FIELD = new Text(
            "This game came after another ({0}). A static field or an enum keeps state from that one.",
            "다른 게임({0})에 이어 실행했습니다. static 필드나 enum에 앞 게임의 상태가 남아 있습니다.");

    private final Sitting sitting;
    private final Findings findings;

    SecondRun(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
    }

    Finding judge() {
        return Trials.judge(Check.SECOND_RUN, Stream.of(Examples.WIN_AFTER_RETRY, Examples.QUIT), this::playAfter);
    }

    private Optional<Finding> playAfter(Script first) {
        if (sitting.play(first).outcome.ending() == Ending.EXITED) {
            return Optional.of(Finding.skipUntil(Check.NO_EXIT));
        }
        return sitting.play(first).skipUnlessComplete()
                .or(() -> sitting.play(NEXT_GAME).skipUnlessComplete())
                .or(() -> compareWithAlone(first));
    }

    private Optional<Finding> compareWithAlone(Script first) {
        Game second = new Game(NEXT_GAME, sitting.run(new Scenario(Act.MAIN, first, NEXT_GAME)));
        return Fault.unless(second, comparedLines(sitting.play(NEXT_GAME)), comparedLines(second))
                .map(fault -> fault.causedBy(STATIC_FIELD.with(TypedLines.of(first))).finding());
    }

    // Lines that the assignment does not have may hold a time or a hash code, and differ from run to run anyway.
    private List<Line> comparedLines(Game game) {
        if (findings.passed(Check.EXAMPLES)) {
            return game.transcript().lines();
        }
        return game.transcript().facts();
    }
}
