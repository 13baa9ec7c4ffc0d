package bridge.check.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SolutionSearchTest {

    @TempDir
    Path top;

    @Test
    void aClassStandsForItsSolutionsAndKeepsARowForEachLearnerWithoutOne() throws IOException {
        write("a/src/main/java/A.java", "b/main/main/src/main/java/A.java", "b/shots/1.png", "c/src/bridge/A.java",
                "d.zip", "a.zip", "e/mine.zip", "team/f/src/main/java/A.java", "team/g/src/main/java/A.java",
                "team/h/notes.txt", "i/1/2/3/src/main/java/A.java", ".git/x", "__MACOSX/x", "pages/a.md", "list.txt");
        assertThat(rows(top)).containsExactly("a=a", "b=b/main/main", "c=c", "d.zip=d.zip", "e=e", "i=i",
                "f=team/f", "g=team/g", "h=team/h");
    }

    @Test
    void oneOfSeveralFoldersKeepsItsNameAndItsPlace() throws IOException {
        write("b/main/src/main/java/A.java", "a/src/main/java/A.java");
        assertThat(rows(top.resolve("b"), top.resolve("gone"), top.resolve("a")))
                .containsExactly("b=b/main", "gone=gone", "a=a");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aLinkAddsNoLearnerTwice() throws IOException {
        write("kim/src/main/java/A.java", "lee/v2/src/main/java/A.java", ".store/park/src/main/java/A.java");
        Files.createSymbolicLink(top.resolve("all"), top);
        Files.createSymbolicLink(top.resolve("alias"), top.resolve("kim"));
        Files.createSymbolicLink(top.resolve("lee/latest"), top.resolve("lee/v2"));
        Files.createSymbolicLink(top.resolve("park"), top.resolve(".store/park"));

        assertThat(rows(top)).containsExactly("kim=kim", "lee=lee/latest", "park=park");
        assertThat(rows(top.resolve("alias"), top.resolve("all"), top.resolve("kim"))).hasSize(3).contains("kim=kim");
    }

    @Test
    void pagesInALearnersFolderDoNotHideThatLearner() throws IOException {
        write("kim/src/main/java/A.java", "pages/main/src/main/java/A.java");

        assertThat(rows(top)).containsExactly("kim=kim", "pages=pages/main");
    }

    @Test
    void aCloneThatIsCheckedAloneHasItsLearnersName() throws IOException {
        write("kim/java-bridge/src/main/java/A.java");

        assertThat(rows(top.resolve("kim"))).containsExactly("kim=kim/java-bridge");
    }

    @ParameterizedTest
    @CsvSource({"a/src/bridge/Application.java, a, has its sources in src/bridge.", "a/A.java, a, in its top folder",
        "a.zip, a.zip, is an archive. Unpack it", "a/b/mine.zip, a, only the archive b/mine.zip. Unpack it",
        "a/notes.txt, a, has no .java files",
        "a/1/2/3/4/src/main/java/A.java, a, in 1/2/3/4. The checker looks only 3 folders below"})
    void aFolderWithoutASolutionSaysWhy(String file, String folder, String cause) throws IOException {
        write(file);
        assertThatThrownBy(new SourceFolder(top.resolve(folder).toString())::read).hasMessageContaining(cause);
    }

    private Stream<String> rows(Path... given) {
        return new SolutionSearch(Optional.of(top.resolve("pages").toFile()))
                .in(Stream.of(given).map(Path::toString).collect(Collectors.toList())).stream()
                .map(row -> row.name() + "=" + top.relativize(Path.of(row.path)).toString().replace('\\', '/'));
    }

    private void write(String... files) throws IOException {
        for (String file : files) {
            Solution.write(top.resolve(file), "");
        }
    }
}
