package bridge.check.solution;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import bridge.check.Solution;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.UUID;
import java.util.stream.Collectors;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@DisabledOnOs(value = OS.WINDOWS, disabledReason = "it needs modes and links")
class SourceRewriteTest {
    @TempDir
    Path top;

    private SourceFolder solution;
    private File home;
    private Path first;
    private Path second;
    private List<SourceFile> read;
    /** Whether each rename works, in their order. Those beyond it do. */
    private final Deque<Boolean> renames = new ArrayDeque<>();

    @BeforeEach
    void writeTwoSourcesAndATest() throws IOException {
        home = top.toFile();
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
        mendTwice();

        assertThat(Files.readString(first)).isEqualTo("new\r\nnew\r\na\r\nb");
        assertThat(rewrite().undo()).isTrue();
        assertThat(Files.readString(first)).isEqualTo("new\r\na\r\nb");
        assertThat(rewrite().undo()).isFalse();
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(first))).isEqualTo("rwxr-----");
        assertUnchanged();
        assertThat(top.resolve(".bridge-game/undo")).isEmptyDirectory();
        assertThatThrownBy(rewrite()::undo).hasMessageContaining("no run of --fix");
    }

    @Test
    void aLineThatIsNotTouchedKeepsItsEndAmongMixedOnes() throws IOException {
        Files.writeString(first, "one\ntwo\r\nthree\nfour\r\n");
        List<Edit> edits = List.of(new Edit(3, 3, "\nadded"), new Edit(4, 14, "changed\nthree"));

        assertThat(solution.read().get(0).with(edits).text).isEqualTo("one\nadded\r\nchanged\r\nthree\nfour\r\n");
    }

    @ParameterizedTest
    @CsvSource({"1, LF", "1, CRLF", "2, LF", "2, CRLF"})
    void otherLineEndsAreNoEditAndStay(int format, String name) throws IOException {
        String end = name.replace("CR", "\r").replace("LF", "\n");
        Files.writeString(second, "c\nd\r\ne\n");
        read = solution.readWithTests();
        recordOf(format);
        replaceBoth("a\nb".replace("\n", end), "c\nd\ne\n".replace("\n", end));
        rewrite().undo();
        replaceBoth("new\na\nb".replace("\n", end), "new\nc\nd\ne\n".replace("\n", end));
        rewrite().undo();

        assertThat(Files.readString(first)).isEqualTo("a" + end + "b");
        assertThat(Files.readString(second)).isEqualTo("c\nd\ne\n".replace("\n", end));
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

    @Test
    void anUndoThatChangesNothingKeepsTheWayBack() throws IOException {
        mendTwice();
        replaceBoth("new\r\na\r\nb", "new\nc\n");
        SourceRewrite idle = rewrite();

        assertThat(idle.undo()).isTrue();
        assertThat(idle.names()).isEmpty();
        replaceBoth("new\r\nnew\r\na\r\nb", "new\nnew\nc\n");
        assertThat(rewrite().undo()).isTrue();
        assertThat(Files.readString(first)).isEqualTo("new\r\na\r\nb");
        assertThat(rewrite().undo()).isFalse();
        assertUnchanged();
    }

    @Test
    void theRunBeforeOneThatWasTakenBackByHandCanStillBeUndone() throws IOException {
        mendTwice();
        replaceBoth("new\r\na\r\nb", "new\nc\n");
        rewrite().undo();

        assertThat(rewrite().undo()).isFalse();
        assertUnchanged();
        assertThat(top.resolve(".bridge-game/undo")).isEmptyDirectory();
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2})
    void strayFilesInARecordMeanNothing(int format) throws IOException {
        Path run = recordOf(format);
        for (String stray : List.of(".A.java.swp", "A.java~", "A copy.java", ".DS_Store")) {
            Solution.write(run.resolve("old/src/main/java").resolve(stray), "stray");
        }
        Solution.write(run.resolve("notes.txt"), "stray");

        assertThat(rewrite().undo()).isFalse();
        assertUnchanged();
        assertThat(second).hasContent("c");
    }

    @ParameterizedTest
    @CsvSource({"2, old/src/main/java/B.java,", "2, old/src/main/java/B.java, ''", "2, old/src/main/java/B.java, d",
        "2, files.txt,", "2, files.txt, bridge-game undo 2", "1, old/src/main/java/B.java,",
        "1, old/src/main/java/B.java, ''", "1, new/src/main/java/B.java,"})
    void aMissingOrDamagedFileOfARecordIsNamedAndStopsAll(int format, String name, String left) throws IOException {
        Path file = recordOf(format).resolve(name);
        byte[] whole = Files.readAllBytes(file);
        Files.delete(file);
        if (left != null) {
            Files.writeString(file, left);
        }

        assertThatThrownBy(rewrite()::undo).hasMessageContaining(file + " is missing or damaged");
        assertThat(Files.readString(first)).startsWith("new");
        Files.write(file, whole);
        rewrite().undo();
        assertUnchanged();
    }

    @Test
    void withoutAHomeNothingIsChanged() throws IOException {
        home = new File("?");

        assertThatThrownBy(this::mend).hasMessageContaining("knows no home folder");
        assertThatThrownBy(rewrite()::undo).hasMessageContaining("knows no home folder");
        assertUnchanged();
        assertThat(home).doesNotExist();
    }

    /** Format 1 has the mended files in place of the list. */
    private Path recordOf(int format) throws IOException {
        mend();
        Path run = top.resolve(".bridge-game/undo").resolve(
                UUID.nameUUIDFromBytes(top.resolve("my game").toRealPath().toString().getBytes(UTF_8)) + "/1");
        if (format == 1) {
            Files.delete(run.resolve("files.txt"));
            Solution.write(run.resolve("new/src/main/java/A.java"), Files.readString(first));
            Solution.write(run.resolve("new/src/main/java/B.java"), Files.readString(second));
        }
        return run;
    }

    private void mendTwice() {
        mend();
        read = solution.readWithTests();
        mend();
    }

    /** As git stash and git stash pop do. */
    private void replaceBoth(String ofTheFirst, String ofTheSecond) throws IOException {
        Files.writeString(first, ofTheFirst);
        Files.writeString(second, ofTheSecond);
    }

    private SourceRewrite rewrite() {
        return new SourceRewrite(solution, home, (draft, file) -> {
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
