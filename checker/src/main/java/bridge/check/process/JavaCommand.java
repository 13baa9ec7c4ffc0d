package bridge.check.process;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command line and the environment of a child JVM. */
public final class JavaCommand {

    // A child lives for seconds, so it gains nothing from the optimising compiler, a parallel collector or a big heap.
    private static final List<String> OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xms48m",
            "-XX:MaxTenuringThreshold=1", "-XX:-UsePerfData", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8",
            "-Dline.separator=\n", "-Duser.name=learner");
    // Nor does much inlining repay the time that it takes to compile.
    private static final String LESS_INLINING = "-XX:C1MaxInlineSize=10";
    private static final int FIRST_WITH_LESS_INLINING = 17;
    /** How to spell a file's name, and where the system's libraries are. Any other variable may hold a secret. */
    private static final Pattern NEEDED_VARIABLE =
            Pattern.compile("(?i)LANG|LC_ALL|LC_CTYPE|LOCPATH|(DY)?LD_LIBRARY_PATH|SystemRoot|SystemDrive|windir");

    final Jdk jdk;
    private final List<String> options;
    private final List<Path> classPath;

    /** The class path follows our own. */
    public JavaCommand(List<String> options, List<Path> classPath) {
        this(Jdk.RUNNING, options, classPath);
    }

    public JavaCommand(Jdk jdk, List<String> options, List<Path> classPath) {
        this.jdk = jdk;
        this.options = options;
        this.classPath = classPath;
    }

    ProcessBuilder with(Path temporaryFolder, Path homeFolder) {
        List<String> command = new ArrayList<>(List.of(jdk.java().toString()));
        command.addAll(commonOptions());
        command.addAll(List.of("-Djava.io.tmpdir=" + temporaryFolder, "-Duser.home=" + homeFolder));
        command.addAll(options);
        command.addAll(new ClassArchive(jdk).options());
        command.addAll(List.of("-cp", afterOurOwn(classPath), Worker.class.getName()));
        return isolated(new ProcessBuilder(command), temporaryFolder, homeFolder);
    }

    private List<String> commonOptions() {
        List<String> common = new ArrayList<>(OPTIONS);
        if (jdk.version() >= FIRST_WITH_LESS_INLINING) {
            common.add(LESS_INLINING);
        }
        return common;
    }

    private static ProcessBuilder isolated(ProcessBuilder builder, Path temporaryFolder, Path homeFolder) {
        Map<String, String> variables = withFewVariables(builder).environment();
        List.of("HOME", "USERPROFILE").forEach(name -> variables.put(name, homeFolder.toString()));
        List.of("TMPDIR", "TEMP", "TMP").forEach(name -> variables.put(name, temporaryFolder.toString()));
        // In an ASCII locale the compiler could not write the file of a class with a Korean name.
        if ("ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))) {
            variables.put("LC_ALL", "C.UTF-8");
        }
        return builder;
    }

    static ProcessBuilder withFewVariables(ProcessBuilder builder) {
        builder.environment().keySet().removeIf(NEEDED_VARIABLE.asMatchPredicate().negate());
        return builder.redirectOutput(ProcessBuilder.Redirect.DISCARD);
    }

    // A class-data archive fits only a class path that starts as the launcher's does.
    private static String afterOurOwn(List<Path> classPath) {
        Stream<String> own = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(entry -> new File(entry).getAbsolutePath());
        return Stream.concat(own, classPath.stream().map(Path::toString)).distinct()
                .collect(Collectors.joining(File.pathSeparator));
    }
}
