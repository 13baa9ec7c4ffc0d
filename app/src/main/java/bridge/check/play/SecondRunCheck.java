package bridge.check.play;

import static bridge.check.run.Prerequisite.passCountsOnlyIf;

import bridge.check.result.Check;
import bridge.check.run.NotJudged;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;

/** A game that follows another in one class loader goes as it does alone. */
final class SecondRunCheck extends GameCheck {

    private static final Text RULE = new Text(
            "Tests call main several times in one JVM, so no game should leave state in a static field or an enum.",
            "테스트는 한 JVM에서 main을 여러 번 호출하므로 static 필드나 enum에 게임의 상태를 남기지 않는 것이 좋습니다.");
    private static final Text STATIC_FIELD = new Text(
            "This game came after another ({0}). A static field or an enum keeps state from that one.",
            "다른 게임({0})에 이어 실행했습니다. static 필드나 enum에 앞 게임의 상태가 남아 있습니다.");
    private static final Text EXITS = new Text(
            "Not judged while the first game ends the JVM (see no-exit)",
            "첫 게임이 JVM을 종료해서 판정할 수 없습니다(no-exit 참고)");
    private static final Script NEXT_GAME = Script.on("DUUD").length().keys("DUUD");

    SecondRunCheck() {
        super(Check.SECOND_RUN, RULE, List.of(
                PlainGames.BUILDS, PlainGames.PLAYS, PlainGames.RESULT_IS_RIGHT, passCountsOnlyIf(Check.RETRY)));
    }

    @Override
    Optional<Fault> faultIn(Games games) {
        return anyFault(List.of(PlainGames.WIN_AFTER_RETRY, PlainGames.QUIT), first -> faultAfter(first, games));
    }

    private static Optional<Fault> faultAfter(Script first, Games games) {
        if (games.basis(first).outcome.ending() == Ending.EXITED) {
            throw new NotJudged(EXITS);
        }
        Game alone = games.basis(NEXT_GAME);
        Game second = games.play(Act.MAIN, first, NEXT_GAME);
        return Fault.unless(second, comparedLines(alone, games), comparedLines(second, games))
                .map(fault -> fault.causedBy(STATIC_FIELD.with(TypedLines.of(first))));
    }

    // Lines that the assignment does not have may hold a time or a hash code, and differ from run to run anyway.
    private static List<Line> comparedLines(Game game, Games games) {
        if (new ExamplesCheck().faultIn(games).isEmpty()) {
            return game.transcript().lines();
        }
        return game.transcript().facts();
    }
}
