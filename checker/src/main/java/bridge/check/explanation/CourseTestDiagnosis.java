package bridge.check.explanation;

import bridge.check.causes.BadInputCauseFinder;
import bridge.check.causes.Cause;
import bridge.check.causes.EndlessLoopCauseFinder;
import bridge.check.causes.RepairTrials;
import bridge.check.causes.WrongPlayCauseFinder;
import bridge.check.expectation.BadInputWords;
import bridge.check.expectation.CourseTest;
import bridge.check.expectation.GameHints;
import bridge.check.expectation.RecoversFromBadInput;
import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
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
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Acts out the course's three tests, to show why one fails. Whether it does is for JUnit to decide. */
public final class CourseTestDiagnosis {

    private static final Text STATE = new Text(
            "The course's test passes alone, but not after the tests before it. A static field or an enum keeps state"
                    + " from them.",
            "따로 실행하면 통과하지만 앞 테스트에 이어 실행하면 실패합니다. static 필드나 enum에 상태가 남아 있습니다.");
    private static final Text STANDARD_ERROR = new Text(
            "The test does not see System.err or printStackTrace(). Print with System.out.",
            "테스트는 System.err와 printStackTrace()의 출력을 보지 못합니다. System.out으로 출력해주세요.");
    private static final Text NO_ERROR_LINE = new Text(
            "The test types \"a\" for the length, and looks for [ERROR]. Refuse that value with a line that starts so.",
            "테스트는 길이로 \"a\"를 입력하고 [ERROR]를 찾습니다. 이 값을 [ERROR]로 시작하는 문구와 함께 거절해주세요.");
    private static final Text MOCK = new Text(
            "The test's pickNumberInRange gives 1, 0, 1 and then only 1, and the rest of Randoms gives 0 or nothing. "
                    + "Draw one number for each step, once.",
            "테스트의 pickNumberInRange는 1, 0, 1 다음부터 1만 주고, Randoms의 다른 메서드는 0이나 빈 값을 줍니다. "
                    + "난수는 칸마다 한 번씩만 뽑아주세요.");
    private static final Text ONE_READER = new Text(
            "The test offers all its input at once, and a new Scanner loses the rest. Read with Console.readLine().",
            "테스트는 입력을 한꺼번에 주므로 Scanner를 새로 만들면 나머지 입력을 잃습니다. Console.readLine()을 써주세요.");
    // A JVM that dies takes with it the record of which test it was in.
    private static final Set<EndKind> OUR_LIMITS =
            EnumSet.of(EndKind.FLOODED, EndKind.OUT_OF_MEMORY, EndKind.STUCK, EndKind.ASLEEP, EndKind.DIED);
    private static final String MAKER = "다리_생성_테스트";
    private static final Script LETTER = Script.on("UDD").badLines(List.of("a")).thenEndOfInput();
    private static final Script CROSSING = Script.on("UDU").length().keys("UDU").thenEndOfInput();
    // JUnit 5 orders test methods by the hash codes of their names.
    private static final Scenario TESTS = new Scenario(EntryPoint.MAKER_TEST, MakerCall.OTHER_NUMBERS)
            .then(EntryPoint.ERROR_TEST, LETTER)
            .then(EntryPoint.GAME_TEST, CROSSING);
    private static final Text KEPT_STREAM = new Text(
            "A field keeps the System.out or System.in of the first test, and each test gets new ones. Use System.out"
                    + " and Console.readLine() directly, each time.",
            "필드가 첫 테스트의 System.out이나 System.in을 계속 들고 있는데, 테스트마다 스트림이 새로 바뀝니다."
                    + " 필드에 담지 말고 System.out과 Console.readLine()을 매번 직접 써주세요.");
    private static final Script OPPOSITE = Script.on("DUD").length().keys("UDU").thenEndOfInput();

    private final GameEvidence evidence;
    private final PlayedGames games;
    private final RecoversFromBadInput recovery;

    public CourseTestDiagnosis(GameEvidence evidence) {
        this.evidence = evidence;
        this.games = evidence.games;
        this.recovery = new RecoversFromBadInput(games);
    }

    /** Plays their games before any other, so that a solution which runs out of time still has them. */
    public void actOut() {
        try {
            games.play(TESTS);
        } catch (NotJudged unseen) {
            // JUnit judges them all the same.
        }
    }

    /** Returns why they would not compile, if the source shows that. */
    public Optional<Finding> inSource() {
        return evidence.source.faultForCourseTests();
    }

    /** Tells whether any fails when it is acted out, on numbers that leave nothing to luck. */
    public boolean doubtsAPass() {
        return inSource().isPresent() || Stream.of(MAKER, CourseTest.ERROR.method, CourseTest.GAME.method)
                .anyMatch(test -> of(test).isPresent());
    }

    /** Returns why a test fails, if acting it out shows that. */
    public Optional<Finding> of(String test) {
        try {
            return failureOf(test);
        } catch (NotJudged unseen) {
            return Optional.empty();
        }
    }

    private Optional<Finding> failureOf(String test) {
        if (test.equals(MAKER)) {
            return step(0).flatMap(call -> new MakerCall(call).failure(CheckId.COURSE_TESTS, evidence.source));
        }
        if (test.equals(CourseTest.ERROR.method)) {
            return step(1).flatMap(game -> FailedGames.ifUnmet(CourseTest.ERROR, game)).map(this::errorFailure);
        }
        return step(2).flatMap(game -> FailedGames.ifUnmet(CourseTest.GAME, game)).map(this::gameFailure);
    }

    // A test that throws ends the scenario. Those after it are then played alone.
    private Optional<PlayedGame> step(int number) {
        return games.play(TESTS).stream().skip(number).findFirst()
                .or(() -> Optional.of(games.play(TESTS.entryPoints[number], TESTS.scripts[number])))
                .filter(game -> !OUR_LIMITS.contains(game.outcome.ending()) || game.loopsAtTheEndOfInput());
    }

    private Finding errorFailure(FailedGames failed) {
        return failed.explainedBy((game, trials) -> {
            Predicate<Cause> passes = cause -> cause.replay(game).filter(CourseTest.ERROR::isMetBy).isPresent();
            return causeOfABadLength(trials).filter(passes)
                    .or(() -> EndlessLoopCauseFinder.causeOf(game, trials).filter(passes));
        }).finding(CheckId.COURSE_TESTS, evidence, hintsForError(failed.game));
    }

    // Printing [ERROR] and ending would pass the test of a bad length. The repair must let a whole game recover.
    private Optional<Cause> causeOfABadLength(RepairTrials trials) {
        PlayedGame whole = games.play(Question.LENGTH.withFirstBadValue());
        if (recovery.isMetBy(whole)) {
            return Optional.empty();
        }
        return BadInputCauseFinder.causeOf(whole, recovery, trials);
    }

    private Finding gameFailure(FailedGames failed) {
        if (CourseTest.GAME.isMetBy(games.play(EntryPoint.GAME_TEST, CROSSING))) {
            return failureAfterOthers(failed);
        }
        if (CourseTest.GAME.isMetBy(games.play(OPPOSITE))) {
            return failureOnSwappedCells(failed);
        }
        return failureAlone(failed);
    }

    private Finding failureAfterOthers(FailedGames failed) {
        String alone = games.play(EntryPoint.GAME_TEST, CROSSING).transcript().out();
        if (evidence.source.streams.fields.isEmpty() || failed.game.transcript().out().length() >= alone.length()) {
            return failed.findingBecause(CheckId.COURSE_TESTS, evidence, List.of(STATE));
        }
        return failed.findingAt(CheckId.COURSE_TESTS, evidence,
                List.of(Detail.Kind.CAUSE.of(evidence.source.streams.fields.get(0))))
                .withHints(List.of(KEPT_STREAM));
    }

    // It passes on the opposite numbers, so its maps show nothing that the check of the maker or generator has not.
    private Finding failureOnSwappedCells(FailedGames failed) {
        return Stream.of(CheckId.BRIDGE_MAKER, CheckId.PROVIDED_CLASSES).filter(evidence.findings::failed).findFirst()
                .map(swapped -> failureThrough(swapped, failed)).orElseGet(() -> failureAlone(failed));
    }

    // The game gets as far as its bridge, and no game of the examples can be played on what the maker returns.
    private boolean failsThroughTheMaker(PlayedGame game) {
        return game.outcome.typed() > 0 && evidence.findings.has(CheckId.EXAMPLES)
                && evidence.findings.of(CheckId.EXAMPLES).awaited().equals(Optional.of(CheckId.BRIDGE_MAKER));
    }

    private Finding failureThrough(CheckId reported, FailedGames failed) {
        return Finding.failAt(CourseTest.GAME.headlineOf(failed.game), evidence.findings.of(reported).locations());
    }

    private Finding failureAlone(FailedGames failed) {
        if (failsThroughTheMaker(failed.game)) {
            return failureThrough(CheckId.BRIDGE_MAKER, failed);
        }
        if (CourseTest.GAME.isMetBy(games.play(CROSSING))) {
            return failureOnTheMock(failed);
        }
        return failed.explainedBy(this::causeInTheGame)
                .finding(CheckId.COURSE_TESTS, evidence, GameHints.hintsFor(CourseTest.GAME.diffOf(failed.game)));
    }

    // A cause that another check has proved comes first, so that one mistake has one cause.
    private Optional<Cause> causeInTheGame(PlayedGame game, RepairTrials trials) {
        return trials.proved.stream().filter(cause -> cause.replay(game).filter(CourseTest.GAME::isMetBy).isPresent())
                .findFirst().or(() -> WrongPlayCauseFinder.causeOf(game, trials));
    }

    // It passes on our own console and numbers, so the difference is in the test's input or in its mock.
    private Finding failureOnTheMock(FailedGames failed) {
        PlayedGame alone = games.play(EntryPoint.GAME_TEST, CROSSING);
        boolean crashesOnANumber = alone.outcome.stop().exception().contains("IndexOutOfBounds");
        if (!LineKind.MAP.isStatedIn(alone.transcript().out()) && !crashesOnANumber) {
            return failed.findingBecause(CheckId.COURSE_TESTS, evidence, List.of(ONE_READER));
        }
        return games.traced(games.play(CROSSING)).outcome.firstDraw()
                .map(draw -> failed.findingAt(CheckId.COURSE_TESTS, evidence, List.of(Detail.Kind.AT.of(draw)))
                .withHints(List.of(MOCK)))
                .orElseGet(() -> failed.findingBecause(CheckId.COURSE_TESTS, evidence, List.of(MOCK)));
    }

    private List<Text> hintsForError(PlayedGame game) {
        if (game.loopsAtTheEndOfInput()) {
            return List.of(BadInputWords.CATCH_LESS);
        }
        if (game.outcome.ending() == EndKind.RETURNED) {
            return List.of(hintForNoErrorLine(game));
        }
        return hintsForCrash(game);
    }

    // The test types no valid length, so only a whole game shows what becomes of one.
    private List<Text> hintsForCrash(PlayedGame game) {
        if (recovery.crashesAsAValidValueDoes(games.play(Question.LENGTH.withFirstBadValue()))) {
            return List.of(BadInputWords.VALID_TOO);
        }
        return BadInputWords.hintsForCrash(game);
    }

    private static Text hintForNoErrorLine(PlayedGame game) {
        if (game.transcript().err().contains(ErrorLine.START)) {
            return STANDARD_ERROR;
        }
        if (game.doesNothing()) {
            return GameHints.EMPTY_MAIN;
        }
        return NO_ERROR_LINE;
    }
}
