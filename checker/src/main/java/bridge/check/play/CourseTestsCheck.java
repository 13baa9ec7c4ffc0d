package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Replay;
import bridge.check.run.Definition;
import bridge.check.run.NotJudged;
import bridge.check.stage.Act;
import bridge.check.stage.Ending;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Acts out the course's three tests, to show why one fails. Whether it does is for JUnit, in {@code tests}. */
final class CourseTestsCheck extends Definition<PlayedGames> {

    private static final Text RULE = new Text(
            "The three tests run one after another in one JVM, and see standard output only.",
            "세 테스트는 한 JVM에서 차례로 실행되고, 표준 출력만 봅니다.");
    private static final Text STATE = new Text(
            "It passes alone, but not after the tests before it. A static field or an enum keeps state from them.",
            "따로 실행하면 통과하지만 앞 테스트에 이어 실행하면 실패합니다. static 필드나 enum에 상태가 남아 있습니다.");
    private static final Text STANDARD_ERROR = new Text(
            "The test does not see System.err or printStackTrace(). Print with System.out.",
            "테스트는 System.err와 printStackTrace()의 출력을 보지 못합니다. System.out으로 출력해주세요.");
    private static final Text MOCK = new Text(
            "The test's pickNumberInRange gives 1, 0, 1 and then only 1, and the rest of Randoms gives 0 or nothing. "
                    + "Draw one number for each step, once.",
            "테스트의 pickNumberInRange는 1, 0, 1 다음부터 1만 주고, Randoms의 다른 메서드는 0이나 빈 값을 줍니다. "
                    + "난수는 칸마다 한 번씩만 뽑아주세요.");
    private static final Text ONE_READER = new Text(
            "The test offers all its input at once, and a new Scanner loses the rest. Read with Console.readLine().",
            "테스트는 입력을 한꺼번에 주므로 Scanner를 새로 만들면 나머지 입력을 잃습니다. Console.readLine()을 써주세요.");
    private static final Text UNDECIDED = new Text("Not judged: {0}", "판정하지 못했습니다: {0}");
    // A JVM that dies takes with it the record of which test it was in.
    private static final Set<Ending> OUR_LIMITS =
            EnumSet.of(Ending.FLOODED, Ending.OUT_OF_MEMORY, Ending.STUCK, Ending.ASLEEP, Ending.DIED);
    private static final Script LETTER = Script.on("UDD").badLines(List.of("a")).thenEndOfInput();
    private static final Script CROSSING = Script.on("UDU").length().keys("UDU").thenEndOfInput();
    // JUnit 5 orders test methods by the hash codes of their names.
    private static final Scenario TESTS = new Scenario(Act.MAKER_TEST, BridgeMakerCheck.OTHER_NUMBERS)
            .then(Act.ERROR_TEST, LETTER)
            .then(Act.GAME_TEST, CROSSING);

    CourseTestsCheck() {
        super(Check.COURSE_TESTS, RULE, List.of(PlainGames.BUILDS));
    }

    @Override
    protected Finding judge(PlayedGames games) {
        List<PlayedGame> steps = games.play(TESTS);
        requireNoLimitOfOurs(steps.get(steps.size() - 1));
        if (!BridgeMakerCheck.madeCorrectly(steps.get(0))) {
            return CourseTest.failing("다리_생성_테스트", makerFailure(steps.get(0), games));
        }
        return CourseTest.ERROR.failureIn(steps.get(1))
                .map(failed -> CourseTest.failing(CourseTest.ERROR.method, errorFailure(failed, games)))
                .or(() -> CourseTest.GAME.failureIn(steps.get(2))
                        .map(failed -> CourseTest.failing(CourseTest.GAME.method, gameFailure(failed, games))))
                .orElseGet(this::pass);
    }

    private static void requireNoLimitOfOurs(PlayedGame last) {
        if (OUR_LIMITS.contains(last.outcome.ending()) && !EndOfInputCheck.loopsForever(last)) {
            throw new NotJudged(UNDECIDED.with(Headline.ofEnding(last)));
        }
    }

    private Finding makerFailure(PlayedGame game, PlayedGames games) {
        return BridgeMakerCheck.failure(game, games, BridgeMakerCheck.headlineOf(game))
                .withReplay(new Replay(ReplayWriter.testClass(check(), List.of(BridgeMakerCheck.TEST))));
    }

    private Finding errorFailure(FailedGames failed, PlayedGames games) {
        return failed.finding(check(), games, hintsForError(failed.game));
    }

    private static List<Text> hintsForError(PlayedGame game) {
        if (EndOfInputCheck.loopsForever(game)) {
            return List.of(EndOfInputCheck.CATCH_LESS);
        }
        if (game.transcript().err().contains(ErrorLine.START) && game.outcome.ending() == Ending.RETURNED) {
            return List.of(STANDARD_ERROR);
        }
        if (game.doesNothing()) {
            return List.of(Hint.EMPTY_MAIN);
        }
        return Recovery.hintsForCrash(game);
    }

    private Finding gameFailure(FailedGames failed, PlayedGames games) {
        PlayedGame alone = games.play(Act.GAME_TEST, CROSSING);
        if (CourseTest.GAME.isMetBy(alone)) {
            return failed.findingBecause(check(), games, STATE);
        }
        if (CourseTest.GAME.isMetBy(games.play(CROSSING))) {
            return failureOnTheMock(failed, games);
        }
        return failed.finding(check(), games, Hint.hintsFor(CourseTest.GAME.diffOf(failed.game)));
    }

    // It passes on our own console and numbers, so the difference is in the test's input or in its mock.
    private Finding failureOnTheMock(FailedGames failed, PlayedGames games) {
        PlayedGame alone = games.play(Act.GAME_TEST, CROSSING);
        boolean crashesOnANumber = alone.outcome.stop().exception().contains("IndexOutOfBounds");
        if (!LineKind.MAP.isStatedIn(alone.transcript().out()) && !crashesOnANumber) {
            return failed.findingBecause(check(), games, ONE_READER);
        }
        return games.traced(games.play(CROSSING)).outcome.firstDraw()
                .map(draw -> failed.findingAt(check(), games, draw).withHints(List.of(MOCK)))
                .orElseGet(() -> failed.findingBecause(check(), games, MOCK));
    }
}
