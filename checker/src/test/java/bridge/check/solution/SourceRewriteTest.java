package bridge.check.solution;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import bridge.check.Solution;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs modes and links")
class SourceRewriteTest {
    @TempDir
    Path top;

    private SourceFolder solution;
    private Path first;
    private Path second;
    private List<SourceFile> read;
    /** Whether each rename works, in their order. Those beyond it do. */
    private final Deque<Boolean> renames = new ArrayDeque<>();

    @BeforeEach
    void writeTwoSourcesAndATest() throws IOException {
        first = top.resolve("my game/src/main/java/A.java");
        second = first.resolveSibling("B.java");
        Solution.write(first, "a\r\nb");
        Solution.write(second, "c\n");
        Solution.write(top.resolve("my game/src/main/java/other/Kept.java"), "kept");
        Solution.write(top.resolve("my game/src/test/java/ATest.java"), "test");
        solution = new SourceFolder(top + "/my game");
        read = solution.readWithTests();
    }

    @Test
    void lineEndsAndModesStayAndTwoRunsAreUndoneOneAfterTheOther() throws IOException {
        Files.setPosixFilePermissions(first, PosixFilePermissions.fromString("rwxr-----"));
        mend();
        read = solution.readWithTests();
        mend();

        assertThat(Files.readString(first)).isEqualTo("new\r\nnew\r\na\r\nb");
        assertThat(rewrite().undo()).isTrue();
        assertThat(Files.readString(first)).isEqualTo("new\r\na\r\nb");
        assertThat(rewrite().undo()).isFalse();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(first))).isEqualTo("rwxr-----");
        assertUnchanged();
        assertThat(top.resolve(".bridge-game/undo")).isEmptyDirectory();
        assertThatThrownBy(rewrite()::undo).hasMessageContaining("no run of --fix");
    }

    @ParameterizedTest
    @ValueSource(strings = {"main/java/B.java", "main/java/other/Kept.java", "main/java/other/New.java",
        "test/java/ATest.java"})
    void anySourceOrTestThatWasSavedMeanwhileStopsAll(String file) throws IOException {
        Path edited = Files.writeString(top.resolve("my game/src/" + file), "mine");

        assertThatThrownBy(this::mend).hasMessageContaining(file + " was edited");
        assertThat(edited).hasContent("mine");
        assertUnchanged();
    }

    @Test
    void theUndoKeepsALaterEditAndSaysWhereTheOldTextIs() throws IOException {
        mend();
        Files.writeString(second, "mine");

        String message = catchThrowable(rewrite()::undo).getMessage();

        assertThat(message).contains("B.java has changed since");
        assertThat(Path.of(message.replaceFirst(".* is in ", ""))).hasContent("c");
        assertThat(second).hasContent("mine");
        assertThat(Files.readString(first)).startsWith("new");
    }

    @Test
    void aReadOnlyFileStopsAll() throws IOException {
        Files.setPosixFilePermissions(second, PosixFilePermissions.fromString("r--r--r--"));

        assertThatThrownBy(this::mend).hasMessageContaining("B.java is read-only");
        assertUnchanged();
    }

    @Test
    void nothingIsWrittenThroughALinkThatLeavesTheFolder() throws IOException {
        Files.createSymbolicLink(second, Files.move(second, top.resolve("B.java")));

        assertThatThrownBy(this::mend).hasMessageContaining("behind a link");
        assertThat(top.resolve("B.java")).hasContent("c");
        assertUnchanged();
    }

    @Test
    void aFailedWriteLeavesNothingBehind() throws IOException {
        renames.addAll(List.of(true, false));

        assertThatThrownBy(this::mend).hasMessageContaining("Nothing was changed");
        assertUnchanged();
        assertThatThrownBy(rewrite()::undo).hasMessageContaining("no run of --fix");
    }

    @Test
    void whatCannotBePutBackIsNamedWithTheUndoThatMendsIt() throws IOException {
        renames.addAll(List.of(true, false, false));

        assertThatThrownBy(this::mend).hasMessageContaining("Only A.java changed")
                .hasMessageEndingWith("check --undo '" + top.toRealPath() + "/my game'");
        assertThat(Files.readString(first)).startsWith("new");
        rewrite().undo();
        assertUnchanged();
        assertThat(second).hasContent("c");
    }

    @Test
    void theNextRunClearsTheDraftsOfOneThatWasKilled() throws IOException {
        mend();
        Path history = top.resolve(".bridge-game/undo").toFile().listFiles()[0].toPath();
        Solution.write(history.resolve("draft123/old/A.java"), "half");
        Solution.write(first.resolveSibling(".bridge-game.draft-new0"), "half");

        rewrite().undo();

        assertUnchanged();
        assertThat(history).doesNotExist();
    }

    private SourceRewrite rewrite() {
        return new SourceRewrite(solution, top, (draft, file) -> {
            if (Boolean.FALSE.equals(renames.poll())) {
                throw new IOException("locked");
            }
            Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        });
    }

    private void mend() {
        rewrite().apply(read, read.stream().limit(2).map(file -> file.with(List.of(new Edit(0, 0, "new\n"))))
                .collect(Collectors.toList()));
    }

    private void assertUnchanged() throws IOException {
        assertThat(Files.readString(first)).isEqualTo("a\r\nb");
        assertThat(first.getParent().toFile().list()).containsOnly("A.java", "B.java", "other");
    }
}
