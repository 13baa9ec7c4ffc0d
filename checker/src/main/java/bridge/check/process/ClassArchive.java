package bridge.check.process;

import java.io.File;
import java.util.List;
import java.util.Optional;

/** The class-data archive in which a launcher keeps one JDK's classes ready to use. It changes nothing but speed. */
public final class ClassArchive {

    /** The system property by which a launcher names its own archive. Those of the child JVMs lie beside it. */
    public static final String OF_THE_LAUNCHER = "bridge.archive";
    /** The system property that names a folder in which each child JVM lists the classes that it loads. */
    public static final String LISTS = "bridge.classLists";

    private final Jdk jdk;

    public ClassArchive(Jdk jdk) {
        this.jdk = jdk;
    }

    /** Returns how the names of its files start. */
    public String name() {
        if (jdk == Jdk.RUNNING) {
            return "check";
        }
        return "tests";
    }

    /** Returns the file that lists its classes, one on a line. */
    public Optional<File> classList() {
        return file(".classes");
    }

    List<String> options() {
        if (System.getProperty(LISTS) != null) {
            return List.of("-XX:DumpLoadedClassList=" + new File(System.getProperty(LISTS), name() + "-%p"));
        }
        return file(".jsa").map(archive -> List.of("-XX:SharedArchiveFile=" + archive, "-Xshare:auto"))
                .orElse(List.of());
    }

    // An empty file stands for one that could not be made.
    private Optional<File> file(String ending) {
        return Optional.ofNullable(System.getProperty(OF_THE_LAUNCHER))
                .map(own -> new File(new File(own).getAbsoluteFile().getParentFile(), name() + ending))
                .filter(file -> file.length() > 0);
    }
}
