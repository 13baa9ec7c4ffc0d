package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DocumentedChecksTest {

    @ParameterizedTest
    @EnumSource(CheckId.class)
    void theManualListsEachCheckUnderItsLevel(CheckId check) throws IOException {
        String advice = check.isAskedFor() ? "| Asked for |" : "| Beyond |";
        String heading = check.isRequired() ? "| Required |" : check.missingPart().isPresent() ? "| To do |" : advice;
        Stream<String> firstColumn = Files.readAllLines(Path.of("../docs/checker.md")).stream()
                .dropWhile(line -> !line.startsWith(heading))
                .takeWhile(line -> line.startsWith("|"))
                .map(row -> row.split("\\|")[1]);

        assertThat(firstColumn).anyMatch(cell -> cell.contains("`" + check.id() + "`"));
    }
}
