package bridge.check.process;

import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The folders in which installers and version managers put a JDK. */
final class JdkPlaces {
    private static final String VENDOR =
            "(?i).*(java|jdk|adoptium|eclipse|corretto|zulu|bellsoft|microsoft|semeru|temurin"
            + "|liberica|sapmachine).*";
    /** Gradle may unpack one a level deeper, Scoop has a folder for each version, and macOS keeps it in a bundle. */
    private static final List<String> WITHIN = List.of("", "Contents/Home", "libexec/openjdk.jdk/Contents/Home",
            "libexec");

    private final Map<String, String> variables;
    private final String home;

    JdkPlaces(Map<String, String> variables, String home) {
        this.variables = variables;
        this.home = home;
    }

    /** Returns each folder that may be the home of a JDK. */
    Stream<File> homes() {
        return Stream.of(below("JAVA_HOME", "").map(File::new), inFoldersOfJdks(), amongOtherPrograms(), ofHomebrew())
                .flatMap(folders -> folders)
                .flatMap(folder -> Stream.concat(Stream.of(folder), childrenOf(folder)))
                .flatMap(folder -> WITHIN.stream().map(inner -> new File(folder, inner)));
    }

    /** Gradle, IntelliJ, SDKMAN, asdf, mise, Jabba, and the installers of Linux and macOS. */
    private Stream<File> inFoldersOfJdks() {
        return Stream.of(root("GRADLE_USER_HOME", "/.gradle") + "/jdks", home + "/.jdks",
                        home + "/Library/Java/JavaVirtualMachines",
                        root("SDKMAN_CANDIDATES_DIR", "/.sdkman/candidates") + "/java",
                        root("ASDF_DATA_DIR", "/.asdf") + "/installs/java", root("JABBA_HOME", "/.jabba") + "/jdk",
                        installsOfMise() + "/java", root("LOCALAPPDATA", "/AppData/Local") + "/mise/installs/java",
                        "/usr/lib/jvm", "/usr/java", "/Library/Java/JavaVirtualMachines")
                .map(File::new).flatMap(JdkPlaces::childrenOf);
    }

    private String installsOfMise() {
        String data = variables.getOrDefault("MISE_DATA_DIR", root("XDG_DATA_HOME", "/.local/share") + "/mise");
        return variables.getOrDefault("MISE_INSTALLS_DIR", data + "/installs");
    }

    /** The installers of Windows, for all users or for one, and Scoop. */
    private Stream<File> amongOtherPrograms() {
        return Stream.of(below("ProgramFiles", ""), below("LOCALAPPDATA", "/Programs"),
                        Stream.of(root("SCOOP", "/scoop") + "/apps"), below("SCOOP_GLOBAL", "/apps"),
                        below("ProgramData", "/scoop/apps"))
                .flatMap(folders -> folders).map(File::new).flatMap(JdkPlaces::childrenOf)
                .filter(folder -> folder.getName().matches(VENDOR));
    }

    private Stream<File> ofHomebrew() {
        return Stream.concat(below("HOMEBREW_PREFIX", ""),
                        Stream.of("/opt/homebrew", "/usr/local", "/home/linuxbrew/.linuxbrew"))
                .map(prefix -> new File(prefix, "opt/openjdk@" + Jdk.OF_THE_COURSE));
    }

    private String root(String variable, String inHome) {
        return variables.getOrDefault(variable, home + inHome);
    }

    private Stream<String> below(String variable, String folder) {
        return Stream.ofNullable(variables.get(variable)).map(root -> root + folder);
    }

    private static Stream<File> childrenOf(File folder) {
        return Stream.ofNullable(folder.listFiles()).flatMap(Stream::of).sorted();
    }
}
