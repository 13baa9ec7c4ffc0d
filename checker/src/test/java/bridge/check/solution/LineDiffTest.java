package bridge.check.solution;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LineDiffTest {
    private static final Pattern HEADER = Pattern.compile("@@ -(\\d+),.*\n");

    @Test
    void applyingTheDiffOfTwoTextsToTheFirstGivesTheSecond() {
        Random random = new Random(29);
        for (int round = 0; round < 500; round++) {
            String before = textOf(random);
            String after = textOf(random);

            assertThat(applied(new LineDiff(before, after).hunks(random.nextInt(4)), before)).isEqualTo(after);
        }
    }

    @Test
    void aHunkHasItsRangesItsContextAndAMissingNewline() {
        assertThat(new LineDiff("a\nb\nc\nd", "a\nb\nc\ne\n").hunks(1))
                .isEqualTo("@@ -3,2 +3,2 @@\n c\n-d\n\\ No newline at end of file\n+e\n");
    }

    @Test
    void aNewLineIsPlacedAtTheOldOneThatItFollows() {
        LineDiff diff = new LineDiff("first\nsecond\n", "first\nnew\nsecond\n");

        assertThat(Stream.of(1, 2, 3).map(diff::oldLineOf)).containsExactly(1L, 1L, 2L);
    }

    private static String textOf(Random random) {
        List<String> lines = List.of("a\n", "long line\n", "}\n", "\n", "b\r\n", "-c\n");
        return random.ints(1 + random.nextInt(12), 0, lines.size()).mapToObj(lines::get).collect(Collectors.joining())
                + (random.nextBoolean() ? "end" : "");
    }

    private static String applied(String hunks, String text) {
        List<String> old = List.of(text.split("(?<=\n)"));
        List<String> lines = new ArrayList<>();
        int done = 0;
        for (String line : hunks.split("(?<=\n)(?!\\\\)")) {
            Matcher header = HEADER.matcher(line);
            String content = line.replaceFirst("(?s)^.", "").replace("\n\\ No newline at end of file\n", "");
            if (header.matches()) {
                lines.addAll(old.subList(done, Integer.parseInt(header.group(1)) - 1));
                done = Integer.parseInt(header.group(1)) - 1;
            } else if (line.startsWith("+")) {
                lines.add(content);
            } else if (!line.isEmpty()) {
                assertThat(old.get(done++)).isEqualTo(content);
                lines.add(line.startsWith(" ") ? content : "");
            }
        }
        return String.join("", lines) + String.join("", old.subList(done, old.size()));
    }
}
