package bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.Solution;
import bridge.text.Shell;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** {@code check --fix} and a redirected patch, as on Korean Windows. */
class FixIT {
    private static final Solution RIGHT = Solution.correct().with("\n", "\r\n");
    private static final Solution TYPO = RIGHT.with("선택해주세요", "선택해 주세요");
    private static final Charset MS949 = Charset.forName("MS949");

    @TempDir
    Path folder;

    @Test
    void oneRunMendsAndShowsTheWayBackAndASecondChangesNothing() throws Exception {
        Path solution = TYPO.with("ask(input::readMoving)", "input.readMoving()").saveIn(folder.resolve("solution"));
        Files.write(solution.resolve("src/main/java/Note.java"), "// 메모\nclass Note { }".getBytes(MS949));
        Path ofAKilledRun = Files.createDirectories(folder.resolve("bridge-check-2147483600-1/1"));
        Path ofALiveRun = Files.createDirectories(folder.resolve("bridge-check-" + ProcessHandle.current().pid()
                + "-1"));

        Run first = check("--fix", "solution");
        Run second = check("--fix", "--json", "solution");

        assertThat(Files.readString(solution.resolve(Solution.FILE))).isEqualTo(RIGHT.text());
        assertThat(new String(first.bytes, MS949)).startsWith("--- a/" + Solution.FILE).containsSubsequence(
                "선택해 주세요", "Every required check passes", "leaves src/main/java/Note.java alone", "To undo it");
        assertThat(first.status).isZero();
        assertThat(ofAKilledRun.getParent()).doesNotExist();
        assertThat(ofALiveRun).exists();
        assertThat(second.err).contains("changed no file");
        assertThat(new ObjectMapper().readTree(second.out).findValuesAsText("verdict")).containsExactly("passes");
        assertThat(solution.toFile().list()).containsOnly("docs", "src");
        assertThat(new String(first.bytes, MS949).strip()).endsWith("check --undo "
                + Shell.quoted(solution.toRealPath().toString()));
        assertThat(check("--undo", "solution").status).isZero();
        assertThat(Files.readString(solution.resolve(Solution.FILE))).contains("선택해 주세요", "input.readMoving()");
        assertThat(check("--undo", "solution").err).contains("no run of --fix");
    }

    @Test
    void aClassOrSeveralFoldersAreRefused() throws Exception {
        Path solution = TYPO.saveIn(folder.resolve("class/kim"));

        for (Run run : List.of(check("--fix", "class"), check("--fix", "class/kim", "class/kim"))) {
            assertThat(run.err).contains("one solution at a time");
            assertThat(run.status).isEqualTo(1);
        }
        assertThat(Files.readString(solution.resolve(Solution.FILE))).isEqualTo(TYPO.text());
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "git is not on every Windows machine's path")
    void aRedirectedPatchAndOneCopiedFromAPageApply() throws Exception {
        Path solution = TYPO.saveIn(folder.resolve("kim"));
        byte[] redirected = check("--explain", "examples", "--output", "pages", "kim").bytes;
        String copied = Files.readString(folder.resolve("pages/kim.md")).replace("\r", "")
                .replaceFirst("(?s).*```diff\n(--- a/.*?)\n```.*", "$1");

        for (byte[] patch : List.of(redirected, copied.getBytes(UTF_8))) {
            TYPO.saveIn(solution);
            Run.of(Run.command("git", "apply", "--ignore-whitespace", "-").directory(solution.toFile()), patch);
            assertThat(Files.readString(solution.resolve(Solution.FILE))).isEqualToIgnoringNewLines(RIGHT.text());
        }
    }

    private Run check(String... args) throws Exception {
        Stream<String> fixed = Stream.of("-XX:TieredStopAtLevel=1", "-Dfile.encoding=MS949", "-Dstdout.encoding=MS949",
                "-Djava.io.tmpdir=" + folder, "-Duser.home=" + folder, "check", "--lang=en");
        return Run.of(Run.jar(Stream.concat(fixed, Stream.of(args)).toArray(String[]::new))
                .directory(folder.toFile()), "");
    }
}
