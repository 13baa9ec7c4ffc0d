package bridge.check.mistakes;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.rewriting.Snippet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Each file in {@code repairs} is named after its pattern, and has a whole source and the whole repaired one. */
class RepairsTest {
    private static final Path CASES = Path.of("src/test/resources/repairs");

    static Stream<String> cases() {
        return Stream.of(CASES.toFile().list()).sorted();
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theLightestSuspectsRepairGivesTheExpectedSource(String name) throws IOException {
        String[] sources = Files.readString(CASES.resolve(name)).replace("\r", "").split("// becomes\n", -1);
        Snippet snippet = new Snippet(sources[0]);
        Suspect suspect = MistakePatterns.suspectsIn(snippet.source).stream()
                .filter(each -> name.matches(each.kind.getSimpleName() + "[-.].*"))
                .min(Comparator.comparingInt(each -> each.weight)).orElseThrow();

        String repaired = snippet.after(Stream.concat(Stream.of(suspect), suspect.helpers().stream().limit(1)));

        assertThat(repaired).isEqualTo(sources[1]);
        assertThat(new Snippet(repaired).source.resolves()).isTrue();
    }

    @Test
    void everyPatternHasACase() {
        assertThat(cases().map(name -> name.split("[-.]")[0]).distinct()).containsExactlyInAnyOrderElementsOf(
                MistakePatterns.ALL.stream().map(kind -> kind.getClass().getSimpleName()).collect(Collectors.toList()));
    }
}
