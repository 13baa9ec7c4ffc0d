package bridge.check.solution;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.Solution;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The copy is bounded, and what a test is likeliest to read gets in first. */
class ProjectCopyTest {

    @TempDir
    Path folder;

    @Test
    void theSourcesComeBeforeTheLimitOnFiles() throws IOException {
        for (int file = 0; file < 2100; file++) {
            Solution.write(folder.resolve("project/a/" + file), "");
        }
        Solution.write(folder.resolve("project/src/b.txt"), "b");

        Path copy = copy();

        assertThat(copy.resolve("src/b.txt")).hasContent("b");
        assertThat(copy.resolve("a").toFile().list()).hasSize(2000 - 3);
    }

    @Test
    void aFileOverTheLimitOnBytesIsLeftOutAloneAndBuildOutputIsNotCopied() throws IOException {
        Solution.write(folder.resolve("project/small"), "a");
        Solution.write(folder.resolve("project/build/old"), "a");
        try (RandomAccessFile large = new RandomAccessFile(folder + "/project/large", "rw")) {
            large.setLength(50 * 1024 * 1024 + 1);
        }

        Path copy = copy();

        assertThat(copy.toFile().list()).containsExactlyInAnyOrder("small", "build");
        assertThat(copy.resolve("build/old")).doesNotExist();
    }

    private Path copy() throws IOException {
        Path copy = Files.createDirectory(folder.resolve("copy"));
        ProjectCopy.make(folder.resolve("project"), copy);
        return copy;
    }
}
