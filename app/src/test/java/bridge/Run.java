package bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.condition.OS;

/** One run of a real process, with what it printed. */
public final class Run {

    public static final String JAVA = Path.of(System.getProperty("java.home"), "bin", "java").toString();
    public static final String JAR = Path.of("target/bridge-game.jar").toAbsolutePath().toString();

    public final int status;
    public final byte[] bytes;
    public final String out;
    public final String err;

    private Run(int status, byte[] bytes, byte[] err) {
        this.status = status;
        this.bytes = bytes;
        this.out = new String(bytes, UTF_8).replace("\r\n", "\n");
        this.err = new String(err, UTF_8).replace("\r\n", "\n");
    }

    /**
     * Prepares the jar in the C locale, where it writes UTF-8. Windows takes no locale from the environment, so there
     * the encoding is named. It gets the tests' own home. Arguments that start with -D or -X go to the JVM.
     */
    public static ProcessBuilder jar(String... args) {
        List<String> command = new ArrayList<>(List.of(JAVA, "-Duser.home=" + System.getProperty("user.home")));
        if (OS.WINDOWS.isCurrentOs()) {
            command.addAll(List.of("-Dstdout.encoding=UTF-8", "-Dfile.encoding=UTF-8"));
        }
        Stream.of(args).filter(arg -> arg.matches("-[DX].*")).forEach(command::add);
        command.addAll(List.of("-jar", JAR));
        Stream.of(args).filter(arg -> !arg.matches("-[DX].*")).forEach(command::add);
        return command(command.toArray(new String[0]));
    }

    public static ProcessBuilder command(String... command) {
        ProcessBuilder builder = new ProcessBuilder(command);
        builder.environment().keySet().removeIf(name -> name.matches("LC_.*|LANG|MSYSTEM|.*JAVA.*_OPTIONS"));
        return builder;
    }

    public static Run of(ProcessBuilder builder, String typed) throws IOException, InterruptedException {
        return of(builder, typed.getBytes(UTF_8));
    }

    public static Run of(ProcessBuilder builder, byte[] typed) throws IOException, InterruptedException {
        Path in = Files.write(temporaryFile(), typed);
        Path out = temporaryFile();
        Path err = temporaryFile();
        builder.redirectInput(in.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
        return new Run(statusOf(builder.start()), Files.readAllBytes(out), Files.readAllBytes(err));
    }

    /** Waits for the end. The limit only keeps a hang from stopping the build. */
    public static int statusOf(Process process) throws InterruptedException {
        if (!process.waitFor(3, TimeUnit.MINUTES)) {
            process.destroyForcibly();
            throw new AssertionError("The process hangs");
        }
        return process.exitValue();
    }

    // Windows may still hold the file open just after the process ends, so it is deleted when all tests are over.
    private static Path temporaryFile() throws IOException {
        Path file = Files.createTempFile("run", null);
        file.toFile().deleteOnExit();
        return file;
    }
}
