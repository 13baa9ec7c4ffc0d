package bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.BufferedReader;
import java.io.File;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The built jar as a process. Seed 42 begins U, D, D. */
class JarIT {

    private static final String WIN = "3\nㅕ\nU\nD\nD\n";

    @Test
    void withNoArgumentsItPlaysInKoreanEvenInTheCLocale() throws Exception {
        Run run = Run.of(Run.jar(), "3\nㅕ\nU\nQ\nU\nQ\nU\nQ\n");
        assertThat(run.out).startsWith("다리 건너기 게임을 시작합니다.\n\n").contains("한/영").endsWith("총 시도한 횟수: 1\n");
        assertThat(run.err).isEmpty();
        assertThat(run.status).isZero();
    }

    @Test
    void aKoreanLegacyTerminalGetsItsOwnEncodingBothWays() throws Exception {
        Charset ms949 = Charset.forName("MS949");
        Run run = Run.of(Run.jar("-Dstdout.encoding=MS949", "-Dstdin.encoding=MS949", "--seed=42"),
                WIN.getBytes(ms949));
        assertThat(new String(run.bytes, ms949)).contains("한/영", "게임 성공 여부: 성공");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ISO-8859-1", "IBM437"})
    void aTerminalWithoutHangulGetsEnglish(String encoding) throws Exception {
        assertThat(Run.of(Run.jar("-Dstdout.encoding=" + encoding), "").out).startsWith("Welcome");
        assertThat(Run.of(Run.jar("-Dstdout.encoding=" + encoding, "--help", "--lang=ko"), "").out).contains("Usage:");
    }

    @Test
    void helpFollowsTheSystemsLanguage() throws Exception {
        ProcessBuilder korean = Run.jar("--help");
        korean.environment().put("LANG", "ko_KR.UTF-8");
        assertThat(Run.of(korean, "").out).contains("사용법:");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void closedStandardInputIsTheEndOfInput() throws Exception {
        Run run = Run.of(Run.command("sh", "-c", "exec \"$0\" -jar \"$1\" <&-", Run.JAVA, Run.JAR), "");

        assertThat(run.out).containsOnlyOnce("[ERROR]").endsWith("입력이 끝나 게임을 종료합니다.\n");
    }

    // On macOS, /dev/fd/0 is the same file as the JVM's modules in all but its device.
    @Test
    @DisabledOnOs(OS.WINDOWS)
    void closedStandardInputIsKnownOnAnotherDeviceToo(@TempDir Path folder) throws Exception {
        File modules = new File(System.getProperty("java.home"), "lib/modules");
        File standIn = folder.resolve("modules").toFile();
        try (RandomAccessFile sparse = new RandomAccessFile(standIn, "rw")) {
            sparse.setLength(modules.length());
        }
        assertThat(standIn.setLastModified(modules.lastModified())).isTrue();

        assertThat(Run.statusOf(Run.jar().redirectInput(standIn).start())).isZero();
    }

    @Test
    void noLineAndNoRetryLeavesAsMuchAsThirtyBytesBehind(@TempDir Path folder) throws Exception {
        String typed = "x\n".repeat(150_000) + "3\n" + "D\nR\n".repeat(150_000) + "U\nD\nD\n";
        File input = Files.writeString(folder.resolve("moves"), typed).toFile();
        Process process = Run.jar("-Xmx4m", "-XX:+UseSerialGC", "--seed", "42").redirectInput(input).start();
        try (BufferedReader out = new BufferedReader(new InputStreamReader(process.getInputStream(), UTF_8))) {
            assertThat(out.lines().reduce((earlier, later) -> later)).contains("총 시도한 횟수: 150001");
        }
        assertThat(Run.statusOf(process)).isZero();
    }

    @Test
    void anOverlongLineFailsWithTheLimitAlone() throws Exception {
        Run run = Run.of(Run.jar(), new byte[70_000]);
        assertThat(run.err).isEqualTo("[ERROR] 입력 한 줄이 최대 길이인 65,536자를 넘었습니다.\n");
        assertThat(run.status).isEqualTo(1);
    }

    @Test
    void itEndsQuietlyWhenNobodyReads() throws Exception {
        Process process = Run.jar().start();
        process.getInputStream().read();
        process.getInputStream().close();
        process.getOutputStream().write("x\n".getBytes(UTF_8));
        process.getOutputStream().flush();
        assertThat(Run.statusOf(process)).isEqualTo(1);
        assertThat(process.getErrorStream()).hasContent("");
    }

    @Test
    void aUsageErrorIsOneLineOnStandardError() throws Exception {
        Run run = Run.of(Run.jar("-Duser.language=en", "arcde"), "");
        assertThat(run.err).isEqualTo("[ERROR] Unknown command 'arcde'. Did you mean 'arcade'?\n");
        assertThat(run.out).isEmpty();
        assertThat(run.status).isEqualTo(1);
    }

    @Test
    void theArcadeIsPlainInAPipe() throws Exception {
        ProcessBuilder arcade = Run.jar("arcade", "--seed", "42", "--lang", "en");
        arcade.environment().put("TERM", "xterm");
        assertThat(Run.of(arcade, "3\nudd\n").out).contains("Bridge 3/3").doesNotContain("\033");
    }

    @Test
    void itKnowsItsVersion() throws Exception {
        assertThat(Run.of(Run.jar("--version"), "").out).matches("bridge-game \\d+\\.\\d+\\.\\d+\n");
    }

    @Test
    void theClassicGameLoadsNoOtherMode() throws Exception {
        assertThat(Run.of(Run.jar("-Xlog:class+load", "--seed=42", "--lang=en"), WIN).out)
                .contains("bridge.BridgeGame ")
                .doesNotContain("bridge.check.", "bridge.arcade.", "] org.", "] net.", "] com.google.");
    }

    @Test
    void itHoldsOurClassesOnlyAndTheToolsAsWholeJars() throws IOException {
        try (JarFile jar = new JarFile(Run.JAR)) {
            assertThat(jar.stream().map(JarEntry::getName).filter(name -> !name.endsWith("/")))
                    .allMatch(name -> name.matches(
                            "bridge/.*|camp/nextstep/edu/missionutils/.*|licenses/.*|META-INF/MANIFEST.MF"));
            assertThat(jar.getEntry("licenses/NOTICE.txt")).isNotNull();
        }
        assertThat(new File(Run.JAR).length()).isLessThan(35_000_000);
    }
}
