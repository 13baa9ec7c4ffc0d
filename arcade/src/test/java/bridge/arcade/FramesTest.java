package bridge.arcade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import bridge.seed.Seed;
import bridge.terminal.Palette;
import bridge.text.Language;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class FramesTest {

    private static final String BRIDGE = "UDDDDUDUDUDDUUUDDDDU";

    @ParameterizedTest
    @CsvSource({"ENGLISH, KEYS", "KOREAN, KEYS", "ENGLISH, LINES", "KOREAN, LINES"})
    void everySceneFitsEveryWindowAndShowsThePlayer(Language language, Prompts prompts) {
        List<Scene> scenes = scenes();
        for (int columns = Window.SMALLEST.columns; columns <= 80; columns++) {
            Window window = new Window(columns, Window.SMALLEST.rows);
            Frames frames = new Frames(text -> text.in(language), Palette.PLAIN, window, prompts);
            for (Scene scene : scenes) {
                List<String> lines = frames.onScreen(scene);
                String picture = String.join("\n", lines);

                assertThat(lines).as(picture).hasSizeLessThanOrEqualTo(window.rows)
                        .allMatch(line -> widthOf(line) <= window.columns);
                assertThat(picture).contains("Q: ", scene.score.isPresent() ? "@" : ">");
            }
        }
    }

    @ParameterizedTest
    @CsvSource({"39, 24", "80, 11"})
    void aWindowThatIsTooSmallIsToldTheSizeItNeeds(int columns, int rows) {
        Frames frames =
                new Frames(text -> text.in(Language.ENGLISH), Palette.PLAIN, new Window(columns, rows), Prompts.KEYS);

        assertThat(String.join(" ", frames.onScreen(scenes().get(0))).replaceAll(" +", " "))
                .isEqualTo("Window too small: it needs 40 columns and 12 rows. Q: quit");
    }

    /** Returns the first scenes, and a step, an error and a fall at each place on the longest bridge. */
    private static List<Scene> scenes() {
        Round round = new Round(new Seed(42));
        Text error = catchThrowableOfType(new TypedLine("x")::asMoves, NotUnderstood.class).reason();
        List<Scene> scenes = new ArrayList<>(
                List.of(Scene.first(round), Scene.first(round).withError(TypedLine.BAD_LENGTH)));
        round.start(BRIDGE.length());
        scenes.add(Scene.first(round));
        for (int step = 0; step < BRIDGE.length(); step++) {
            round.walk(new Keystroke(BRIDGE.substring(0, step)).moves());
            scenes.addAll(List.of(Scene.of(round), Scene.of(round).withError(error)));
            round.walk(new Keystroke(BRIDGE.charAt(step) == 'U' ? "D" : "U").moves());
            scenes.add(Scene.of(round));
            round.retry();
        }
        return scenes;
    }

    private static long widthOf(String line) {
        return line.length() + line.chars().filter(character -> character >= '가').count();
    }
}
