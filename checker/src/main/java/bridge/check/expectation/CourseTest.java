package bridge.check.expectation;

import bridge.check.recording.EndKind;
import bridge.check.transcript.Diff;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** What the two tests of the template that play a game demand. They see standard output only. */
public enum CourseTest implements Expectation {
    /** Types "a", ends the input, and wants [ERROR] within a second. */
    ERROR("예외_테스트", Duration.ofSeconds(1), List.of(ErrorLine.START)),
    /** Crosses the bridge that a mocked 1, 0, 1 makes, and wants the result, with the upper row first. */
    GAME("기능_테스트", Duration.ofSeconds(10), List.of(
            "최종 게임 결과", "[ O |   | O ]", "[   | O |   ]", "게임 성공 여부: 성공", "총 시도한 횟수: 1"));

    public static final String OF_THE_MAKER = "BridgeNumberGenerator numbers = List.of(1, 0, 0).iterator()::next;\n"
            + "assertThat(new BridgeMaker(numbers).makeBridge(3)).containsExactly(\"U\", \"D\", \"D\");";

    private static final Text SLOW = new Text("Sleeps past its time limit of {0} s", "sleep 때문에 제한 시간 {0}초를 넘깁니다");
    private static final Text EXITS = new Text("Ends the JVM that runs the tests", "테스트를 실행하는 JVM을 종료합니다");
    private static final Text LACKS = new Text("Standard output lacks \"{0}\"", "표준 출력에 \"{0}\" 문구가 없습니다");
    private static final Text SWAPPED = new Text("The lower row comes first", "아래 칸이 먼저 출력됩니다");
    // Sleep is measured in steps, and a test also needs time to start.
    private static final Duration MARGIN = Duration.ofMillis(50);

    public final String method;
    private final Duration timeLimit;
    private final List<String> wanted;

    CourseTest(String method, Duration timeLimit, List<String> wanted) {
        this.method = method;
        this.timeLimit = timeLimit;
        this.wanted = wanted;
    }

    @Override
    public boolean isMetBy(PlayedGame game) {
        return whyItFails(game).isEmpty();
    }

    @Override
    public Diff diffOf(PlayedGame game) {
        String out = game.transcript().out();
        List<Line> expected = wanted.stream()
                .filter(text -> !out.contains(text) || isSwapped(out) && LineKind.isMap(text))
                .map(text -> new Line(text, game.outcome.typed(), Optional.empty()))
                .collect(Collectors.toList());
        return Diff.allowingExtra(game, expected,
                game.transcript().lines().stream().map(CourseTest::unlessQuestion).collect(Collectors.toList()));
    }

    // A question is no attempt at a line that the tests want.
    private static Line unlessQuestion(Line line) {
        if (LineKind.of(line.text).isQuestion()) {
            return line.withKey("");
        }
        return line;
    }

    @Override
    public Text headlineOf(PlayedGame game) {
        return whyItFails(game).orElseThrow();
    }

    @Override
    public List<Text> hintsFor(PlayedGame game) {
        return List.of();
    }

    @Override
    public List<String> testsOf(PlayedGame game) {
        return List.of(OF_THE_MAKER, ERROR.test(), GAME.test()).subList(0, game.step + 1);
    }

    private String test() {
        String check = "assertThat(output())."
                + wanted.stream().map(ReplayWriter::quoted).collect(Collectors.joining(", ", "contains(", ");"));
        if (this == ERROR) {
            return "assertSimpleTest(() -> {\n" + ReplayWriter.indented("runException(\"a\");\n" + check) + "\n});";
        }
        return ReplayWriter.onBridge("UDU", "run(\"3\", \"U\", \"D\", \"U\");\n" + check + "\n" + String.format(
                "assertThat(output().indexOf(\"%s\")).isLessThan(output().indexOf(\"%s\"));", upper(), lower()));
    }

    private Optional<Text> whyItFails(PlayedGame game) {
        if (game.outcome.ending() == EndKind.EXITED) {
            return Optional.of(EXITS);
        }
        if (game.outcome.ending() != EndKind.RETURNED) {
            return Optional.of(Headline.ofEnding(game));
        }
        if (game.outcome.sleep().duration().plus(MARGIN).compareTo(timeLimit) >= 0) {
            return Optional.of(SLOW.with(timeLimit.toSeconds()));
        }
        return whatIsWrongIn(game.transcript().out());
    }

    private Optional<Text> whatIsWrongIn(String out) {
        if (isSwapped(out)) {
            return Optional.of(SWAPPED);
        }
        return wanted.stream().filter(text -> !out.contains(text)).findFirst().map(LACKS::with);
    }

    private boolean isSwapped(String out) {
        return this == GAME && out.contains(lower()) && out.indexOf(upper()) > out.indexOf(lower());
    }

    private String upper() {
        return wanted.get(1);
    }

    private String lower() {
        return wanted.get(2);
    }
}
