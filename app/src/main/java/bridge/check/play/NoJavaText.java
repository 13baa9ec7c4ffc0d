package bridge.check.play;

import bridge.text.Text;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** No line holds Java's own words about an exception. */
final class NoJavaText implements Expectation {

    private static final Pattern JAVA_TEXT = Pattern.compile(
            "[a-z]Exception\\b|java\\.lang\\.|For input string|^\\s+at \\S+\\(|out of (bounds|range)\\b.*\\d"
                    + "|No (enum constant|value present|line found)|^([a-z]\\w*\\.)+[A-Z]\\w*: ");
    private static final Text SHOWN = new Text("Shows Java's exception text", "자바의 예외 문구를 그대로 보여줍니다");
    private static final Text HINT = new Text(
            "Print a message of your own, not the exception or the message that Java gave it.",
            "예외 객체나 자바가 만든 메시지 대신 직접 쓴 문구를 출력해주세요.");

    static boolean isIn(Line line) {
        return JAVA_TEXT.matcher(line.text).find();
    }

    @Override
    public boolean isMetBy(Game game) {
        return game.transcript().shownLines().stream().noneMatch(NoJavaText::isIn);
    }

    // The first line with such text is compared, and found to be extra.
    @Override
    public Diff diffOf(Game game) {
        List<Line> shown = game.transcript().shownLines();
        Line first = shown.stream().filter(NoJavaText::isIn).findFirst().orElseThrow();
        List<Line> printed = shown.stream().map(line -> line.withKey("")).collect(Collectors.toList());
        printed.set(shown.indexOf(first), first);
        return Diff.of(game, List.of(), printed);
    }

    @Override
    public Diagnosis diagnose(Game game) {
        return new Diagnosis(SHOWN, List.of(HINT));
    }

    @Override
    public List<String> testsOf(Game game) {
        String pattern = TestSource.quoted("(?m)" + JAVA_TEXT.pattern());
        return List.of(TestSource.playing(game, "assertThat(output()).doesNotContainPattern(" + pattern + ");"));
    }
}
