package bridge.check.explanation;

import bridge.check.causes.BadInputCauseFinder;
import bridge.check.causes.WrongPlayCauseFinder;
import bridge.check.expectation.BadInputWords;
import bridge.check.expectation.CourseTest;
import bridge.check.expectation.GameHints;
import bridge.check.expectation.Headline;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.judging.NotJudged;
import bridge.check.recording.EndKind;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.Scenario;
import bridge.check.recording.Script;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Acts out the course's three tests, to show why one fails. Whether it does is for JUnit to decide. */
public final class CourseTestDiagnosis {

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
    private static final Set<EndKind> OUR_LIMITS =
            EnumSet.of(EndKind.FLOODED, EndKind.OUT_OF_MEMORY, EndKind.STUCK, EndKind.ASLEEP, EndKind.DIED);
    private static final Script LETTER = Script.on("UDD").badLines(List.of("a")).thenEndOfInput();
    private static final Script CROSSING = Script.on("UDU").length().keys("UDU").thenEndOfInput();
    // JUnit 5 orders test methods by the hash codes of their names.
    private static final Scenario TESTS = new Scenario(EntryPoint.MAKER_TEST, MakerCall.OTHER_NUMBERS)
            .then(EntryPoint.ERROR_TEST, LETTER)
            .then(EntryPoint.GAME_TEST, CROSSING);

    private final GameEvidence evidence;
    private final PlayedGames games;

    private CourseTestDiagnosis(GameEvidence evidence) {
        this.evidence = evidence;
        this.games = evidence.games;
    }

    /** Returns why the first of them fails, or a pass. */
    public static Finding of(GameEvidence evidence) {
        return evidence.source.faultForCourseTests().or(() -> new CourseTestDiagnosis(evidence).firstFailure())
                .orElse(Finding.pass(CheckId.COURSE_TESTS));
    }

    private Optional<Finding> firstFailure() {
        List<PlayedGame> steps = games.play(TESTS);
        requireNoLimitOfOurs(steps.get(steps.size() - 1));
        return new MakerCall(steps.get(0)).failure(CheckId.COURSE_TESTS, evidence.source)
                .map(failure -> CourseTest.failing("다리_생성_테스트", failure))
                .or(() -> FailedGames.ifUnmet(CourseTest.ERROR, steps.get(1))
                        .map(failed -> CourseTest.failing(CourseTest.ERROR.method, errorFailure(failed))))
                .or(() -> FailedGames.ifUnmet(CourseTest.GAME, steps.get(2))
                        .map(failed -> CourseTest.failing(CourseTest.GAME.method, gameFailure(failed))));
    }

    // Printing [ERROR] and ending would pass the test of a bad length. The repair must let a whole game recover.
    private Finding errorFailure(FailedGames failed) {
        return failed.explainedBy((game, trials) -> BadInputCauseFinder
                .causeOf(games.play(Question.LENGTH.withFirstBadValue()), trials)
                .filter(cause -> trials.repaired(game, cause.repair).filter(CourseTest.ERROR::isMetBy).isPresent()))
                .finding(CheckId.COURSE_TESTS, evidence, hintsForError(failed.game));
    }

    private Finding gameFailure(FailedGames failed) {
        if (CourseTest.GAME.isMetBy(games.play(EntryPoint.GAME_TEST, CROSSING))) {
            return failed.findingBecause(CheckId.COURSE_TESTS, evidence, STATE);
        }
        if (CourseTest.GAME.isMetBy(games.play(CROSSING))) {
            return failureOnTheMock(failed);
        }
        return failed.explainedBy(WrongPlayCauseFinder::causeOf)
                .finding(CheckId.COURSE_TESTS, evidence, GameHints.hintsFor(CourseTest.GAME.diffOf(failed.game)));
    }

    // It passes on our own console and numbers, so the difference is in the test's input or in its mock.
    private Finding failureOnTheMock(FailedGames failed) {
        PlayedGame alone = games.play(EntryPoint.GAME_TEST, CROSSING);
        boolean crashesOnANumber = alone.outcome.stop().exception().contains("IndexOutOfBounds");
        if (!LineKind.MAP.isStatedIn(alone.transcript().out()) && !crashesOnANumber) {
            return failed.findingBecause(CheckId.COURSE_TESTS, evidence, ONE_READER);
        }
        return games.traced(games.play(CROSSING)).outcome.firstDraw()
                .map(draw -> failed.findingAt(CheckId.COURSE_TESTS, evidence, draw).withHints(List.of(MOCK)))
                .orElseGet(() -> failed.findingBecause(CheckId.COURSE_TESTS, evidence, MOCK));
    }

    private static void requireNoLimitOfOurs(PlayedGame last) {
        if (OUR_LIMITS.contains(last.outcome.ending()) && !last.loopsAtTheEndOfInput()) {
            throw new NotJudged(UNDECIDED.with(Headline.ofEnding(last)));
        }
    }

    private static List<Text> hintsForError(PlayedGame game) {
        if (game.loopsAtTheEndOfInput()) {
            return List.of(BadInputWords.CATCH_LESS);
        }
        if (game.transcript().err().contains(ErrorLine.START) && game.outcome.ending() == EndKind.RETURNED) {
            return List.of(STANDARD_ERROR);
        }
        if (game.doesNothing()) {
            return List.of(GameHints.EMPTY_MAIN);
        }
        return BadInputWords.hintsForCrash(game);
    }
}
