package bridge.check.process;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** An installed JDK. */
public final class Jdk {

    public static final int OF_THE_COURSE = 11;
    public static final Jdk RUNNING = new Jdk(new File(System.getProperty("java.home")), Runtime.version().feature());

    private static final int SECONDS_TO_START = 30;

    private final File home;
    private final int version;

    private Jdk(File home, int version) {
        this.home = home;
        this.version = version;
    }

    /** Returns a JDK 11 if one is installed that starts, and otherwise the running one. */
    public static Jdk forTests() {
        if (RUNNING.version == OF_THE_COURSE) {
            return RUNNING;
        }
        return firstOf(new JdkPlaces(variables(), System.getProperty("user.home"))).orElse(RUNNING);
    }

    static Optional<Jdk> firstOf(JdkPlaces places) {
        return places.homes().filter(Jdk::isOfTheCourse).map(home -> new Jdk(home.getAbsoluteFile(), OF_THE_COURSE))
                .filter(Jdk::starts).findFirst();
    }

    public int version() {
        return version;
    }

    public Path java() {
        return home.toPath().resolve("bin/java");
    }

    // Windows does not tell the names of variables apart by case.
    private static Map<String, String> variables() {
        Map<String, String> variables = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        variables.putAll(System.getenv());
        return variables;
    }

    // One that was built for another processor, or half unpacked, has all the files that we look at.
    // The system runs a file that is no program as a shell script, which may well succeed.
    private boolean starts() {
        try {
            Process java = JavaCommand.withFewVariables(new ProcessBuilder(java().toString(), "-Xint", "-version"))
                    .start();
            CompletableFuture.delayedExecutor(SECONDS_TO_START, TimeUnit.SECONDS).execute(java::destroyForcibly);
            return new String(java.getErrorStream().readAllBytes(), ISO_8859_1).contains("\"" + OF_THE_COURSE)
                    && java.onExit().join().exitValue() == 0;
        } catch (IOException broken) {
            return false;
        }
    }

    // Not every build has the file "release", but all have this jar.
    private static boolean isOfTheCourse(File home) {
        if (Stream.of("bin/java", "bin/java.exe").noneMatch(name -> new File(home, name).canExecute())) {
            return false;
        }
        try (JarFile jar = new JarFile(new File(home, "lib/jrt-fs.jar"))) {
            return jar.getManifest() != null && String.valueOf(jar.getManifest().getMainAttributes()
                    .getValue(Attributes.Name.IMPLEMENTATION_VERSION)).matches(OF_THE_COURSE + "(\\D.*)?");
        } catch (IOException noJdk) {
            return false;
        }
    }
}
