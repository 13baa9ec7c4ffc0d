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
import java.util.function.Function;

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
        Transcript alone = games.basis(NEXT_GAME).transcript();
        return new AsAlone(alone, readingFor(games)).faultIn(games.play(Act.MAIN, first, NEXT_GAME));
    }

    // Lines that the assignment does not have may hold a time or a hash code, and differ from run to run anyway.
    private static Function<Transcript, List<Line>> readingFor(Games games) {
        if (new ExamplesCheck().faultIn(games).isEmpty()) {
            return Transcript::lines;
        }
        return Transcript::facts;
    }

    private static final class AsAlone implements Expectation {

        private final List<Line> alone;
        private final Function<Transcript, List<Line>> reading;

        AsAlone(Transcript alone, Function<Transcript, List<Line>> reading) {
            this.alone = reading.apply(alone);
            this.reading = reading;
        }

        @Override
        public boolean isMetBy(Game game) {
            return game.isComplete() && Line.keysOf(reading.apply(game.transcript())).equals(Line.keysOf(alone));
        }

        @Override
        public Diff diffOf(Game game) {
            return Diff.of(game, alone, reading.apply(game.transcript()));
        }

        @Override
        public Diagnosis diagnose(Game game) {
            Text earlier = TypedLines.of(game.scenario.scripts().get(0));
            return new Diagnosis(Symptoms.of(diffOf(game)), List.of(STATIC_FIELD.with(earlier)));
        }

        @Override
        public List<String> testsOf(Game game) {
            Script first = game.scenario.scripts().get(0);
            String before = TestSource.callOfRun(first) + ";\nassertThat(output()).isNotEmpty();";
            String after = TestSource.showsRightFacts(game.script);
            if (RightResult.EXPECTED.isMetBy(game)) {
                after = TestSource.showsRightLines(game.script);
            }
            return List.of(TestSource.onBridge(first.bridge(), before), TestSource.playing(game, after));
        }
    }
}
