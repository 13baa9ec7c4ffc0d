package bridge.arcade;

import bridge.terminal.Ink;
import bridge.terminal.Palette;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Lays a scene out for a window: a heading or the board, what happened, and the question. */
final class Frames {

    private static final Text TITLE = new Text("Bridge Crossing", "다리 건너기");
    private static final Text PROGRESS = new Text("Step {0}/{1}   Attempt {2}", "위치 {0}/{1}   시도 {2}");
    private static final Text RULES = new Text(
            "  At each step only the upper or the lower cell holds.",
            "  위아래 두 칸 중 한 칸만 건널 수 있습니다.");
    private static final Text ADVICE = new Text(
            "  A fall sends you back to the start, so remember the way.",
            "  떨어지면 처음부터 다시 건너야 하니 길을 잘 기억하세요.");
    private static final Text UNLUCKY = new Text(
            "  Unlucky! Step {0} was a blind guess. Now you know it.",
            "  운이 없었네요! {0}번 칸은 처음이었으니 이제 기억해두세요.");
    private static final Text SLIP = new Text(
            "  A slip! You had been to step {0} before.",
            "  실수! {0}번 칸은 이미 가본 곳입니다.");
    private static final Text TOO_SMALL = new Text(
            "Window too small: it needs {0} columns and {1} rows.   Q: quit",
            "창이 너무 작습니다. 가로 {0}칸, 세로 {1}줄이 필요합니다.   Q: 종료");

    private final Function<Text, String> translation;
    private final Palette palette;
    private final Window window;
    private final Prompts prompts;

    Frames(Function<Text, String> translation, Palette palette, Window window, Prompts prompts) {
        this.translation = translation;
        this.palette = palette;
        this.window = window;
        this.prompts = prompts;
    }

    /** Returns the lines for a whole screen. Where rows are short, the blank lines go first, and then the heading. */
    List<String> onScreen(Scene scene) {
        if (window.isTooSmall()) {
            return wrapped(TOO_SMALL.with(Window.SMALLEST.columns, Window.SMALLEST.rows)).limit(window.rows)
                    .collect(Collectors.toList());
        }
        List<String> lines = of(scene);
        if (prompts == Prompts.LINES || scene.score.isEmpty()) {
            lines.add("  > " + scene.digits);
        }
        return fitted(lines);
    }

    List<String> of(Scene scene) {
        List<String> lines = new ArrayList<>(List.of(""));
        lines.addAll(scene.score.map(this::board).orElseGet(this::welcome));
        lines.addAll(questionOf(scene));
        return lines;
    }

    /** Returns the notice and the question, after a blank line. */
    List<String> questionOf(Scene scene) {
        return Stream.of(Stream.of(""), noticeOf(scene), wrapped(prompts.questionFor(scene)))
                .flatMap(Function.identity())
                .collect(Collectors.toList());
    }

    List<String> board(Score score) {
        List<String> lines = new ArrayList<>(List.of(headingOf(score), ""));
        lines.addAll(new Board(score, palette, window.columns).lines());
        return lines;
    }

    private List<String> welcome() {
        return Stream.concat(Stream.of("  " + title(), ""), rules()).collect(Collectors.toList());
    }

    private String headingOf(Score score) {
        String progress = translation.apply(PROGRESS.with(score.position(), score.length(), score.status().attempts()));
        String whole = "  " + translation.apply(TITLE) + "   " + progress;
        if (window.fitting(whole) < whole.length()) {
            return "  " + progress;
        }
        return "  " + title() + "   " + progress;
    }

    private Stream<String> noticeOf(Scene scene) {
        if (scene.error.isPresent()) {
            return warning(Text.literal("[ERROR] {0}").with(scene.error.get()));
        }
        if (scene.showsAFall()) {
            return warning(causeOfFall(scene.score.get()));
        }
        if (scene.score.isPresent() && scene.withRules) {
            return rules();
        }
        return Stream.of("");
    }

    private List<String> fitted(List<String> lines) {
        while (lines.size() > window.rows && lines.contains("")) {
            lines.remove("");
        }
        return lines.subList(Math.max(0, lines.size() - window.rows), lines.size());
    }

    private String title() {
        return palette.paint(Ink.TITLE, translation.apply(TITLE));
    }

    private Stream<String> rules() {
        return Stream.of(RULES, ADVICE).flatMap(this::wrapped);
    }

    private Stream<String> warning(Text text) {
        return wrapped(text).map(line -> palette.paint(Ink.DANGER, line));
    }

    private Stream<String> wrapped(Text text) {
        return window.wrap(translation.apply(text)).stream();
    }

    private static Text causeOfFall(Score score) {
        if (score.lastMoveWasGuess()) {
            return UNLUCKY.with(score.position() + 1);
        }
        return SLIP.with(score.position() + 1);
    }
}
