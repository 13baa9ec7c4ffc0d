package bridge.check.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.jar.Attributes;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/** An installed JDK. */
public final class Jdk {

    public static final int OF_THE_COURSE = 11;
    static final Jdk RUNNING = new Jdk(new File(System.getProperty("java.home")), Runtime.version().feature());

    private static final String VENDOR = "(?i).*(java|jdk|adoptium|eclipse|corretto|zulu|bellsoft|microsoft|semeru).*";

    private final File home;
    private final int version;

    private Jdk(File home, int version) {
        this.home = home;
        this.version = version;
    }

    /** Returns a JDK 11 if one is installed, and otherwise the running one. */
    public static Jdk forTests() {
        if (RUNNING.version == OF_THE_COURSE) {
            return RUNNING;
        }
        return foldersOfJdks(System.getenv(), System.getProperty("user.home")).map(File::new)
                .flatMap(Jdk::childrenOf).flatMap(Jdk::homesIn).filter(Jdk::isOfTheCourse).findFirst()
                .map(home -> new Jdk(home.getAbsoluteFile(), OF_THE_COURSE)).orElse(RUNNING);
    }

    public int version() {
        return version;
    }

    Path java() {
        return home.toPath().resolve("bin/java");
    }

    /** Where Gradle, IntelliJ, SDKMAN and the systems' installers put them. */
    private static Stream<String> foldersOfJdks(Map<String, String> variables, String home) {
        Stream<String> vendorsOnWindows = Stream.ofNullable(System.getenv("ProgramFiles")).map(File::new)
                .flatMap(Jdk::childrenOf).map(File::getPath).filter(name -> name.matches(VENDOR));
        return Stream.concat(Stream.of(variables.getOrDefault("GRADLE_USER_HOME", home + "/.gradle") + "/jdks",
                home + "/.jdks", home + "/Library/Java/JavaVirtualMachines",
                variables.getOrDefault("SDKMAN_CANDIDATES_DIR", home + "/.sdkman/candidates") + "/java",
                "/usr/lib/jvm", "/usr/java", "/Library/Java/JavaVirtualMachines"), vendorsOnWindows);
    }

    // Gradle may unpack one a level deeper, and macOS keeps it in a bundle.
    private static Stream<File> homesIn(File folder) {
        return Stream.concat(Stream.of(folder), childrenOf(folder))
                .flatMap(found -> Stream.of(found, new File(found, "Contents/Home")));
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

    private static Stream<File> childrenOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted();
    }
}
