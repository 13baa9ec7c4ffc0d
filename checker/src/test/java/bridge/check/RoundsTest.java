package bridge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Patch;
import bridge.check.finding.Replay;
import bridge.check.solution.SourceFile;
import bridge.text.Language;
import bridge.text.Text;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** The rounds of {@code --fix}, on made-up findings. A source is a word, and a patch leads to another word. */
class RoundsTest {
    private final List<String> progress = new ArrayList<>();
    private final Map<String, Map<CheckId, String>> failuresOf = new HashMap<>();
    private final Mending mending = new Mending(files -> findingsOn(files.get(0).text),
            line -> progress.add(line.in(Language.ENGLISH).strip()));

    @Test
    void aPatchThatLosesARequiredCheckIsBackedOutAndNamed() throws IOException {
        failuresOf.put("start", Map.of(CheckId.BAD_LENGTH, "harmful", CheckId.BAD_MOVE, "good"));
        failuresOf.put("harmful", Map.of(CheckId.RETRY, ""));
        failuresOf.put("good", Map.of(CheckId.BAD_LENGTH, ""));

        assertThat(mended()).isEqualTo("good");
        assertThat(reasons()).containsExactly("--fix backed out the patch for bad-length, because it made retry fail.");
        assertThat(progress).containsSubsequence("Round 1: checking the solution",
                "Round 3: checking again with the patch for bad-move", "Mended so far: bad-move");
    }

    @Test
    void adviceHoldsNoPatchUp() throws IOException {
        failuresOf.put("start", Map.of(CheckId.EXAMPLES, "long"));
        failuresOf.put("long", Map.of(CheckId.CONVENTION, "", CheckId.LONG_SESSION, ""));

        assertThat(mended()).isEqualTo("long");
        assertThat(reasons()).isEmpty();
    }

    @Test
    void aPatchThatTakesAnotherAwayComesAfterIt() throws IOException {
        failuresOf.put("start", Map.of(CheckId.BAD_LENGTH, "dead end", CheckId.BAD_MOVE, "half"));
        failuresOf.put("dead end", Map.of(CheckId.BAD_MOVE, ""));
        failuresOf.put("half", Map.of(CheckId.BAD_LENGTH, "whole"));

        assertThat(mended()).isEqualTo("whole");
        assertThat(reasons()).isEmpty();
    }

    @Test
    void ofTwoPatchesThatExcludeEachOtherTheOneLeftOutIsNamed() throws IOException {
        failuresOf.put("start", Map.of(CheckId.BAD_LENGTH, "one", CheckId.BAD_MOVE, "other"));
        failuresOf.put("one", Map.of(CheckId.BAD_MOVE, ""));
        failuresOf.put("other", Map.of(CheckId.BAD_LENGTH, ""));

        assertThat(mended()).isEqualTo("one");
        assertThat(reasons()).singleElement().asString().contains("left out the patch for bad-move");
    }

    private String mended() throws IOException {
        mending.mend(List.of(new SourceFile(Path.of("target"), "A.java", "start".getBytes(UTF_8))));
        return mending.end.sources.get(0).text;
    }

    private Stream<String> reasons() {
        return mending.whyPatchesAreLeft().map(reason -> reason.in(Language.ENGLISH));
    }

    private Findings findingsOn(String text) {
        Findings found = new Findings();
        failuresOf.getOrDefault(text, Map.of()).forEach((check, next) -> found.add(check,
                Finding.fail(Text.literal("Wrong")).withRemedies(remedy -> remedy.withReplay(new Replay(""))
                        .withPatch(Optional.of(new Patch(next, List.of(), Map.of("A.java", next)))
                                .filter(patch -> !next.isEmpty())))));
        Stream.of(CheckId.values()).filter(check -> !found.has(check))
                .forEach(check -> found.add(check, Finding.pass(check)));
        return found;
    }
}
