package bridge.check.child;

import java.io.File;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The command line of a child JVM. */
final class JavaCommand {

    // A child lives for seconds, so it gains nothing from the optimising compiler or a parallel collector.
    private static final List<String> OPTIONS = List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC",
            "-XX:-UsePerfData", "-Djava.awt.headless=true", "-Dfile.encoding=UTF-8", "-Dline.separator=\n");
    // The launcher names its class-data archive here, or where to list the classes for one.
    private static final String LAUNCHERS_OPTION = System.getProperty("bridge.childOption");
    private static final List<String> OPTION_VARIABLES =
            List.of("JAVA_TOOL_OPTIONS", "JDK_JAVA_OPTIONS", "_JAVA_OPTIONS");

    private JavaCommand() {
    }

    static ProcessBuilder forWorker(List<String> options, List<Path> classPath, Path temporaryFolder) {
        List<String> command = new ArrayList<>();
        command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
        command.addAll(OPTIONS);
        command.add("-Djava.io.tmpdir=" + temporaryFolder);
        command.addAll(options);
        if (LAUNCHERS_OPTION != null) {
            command.add(LAUNCHERS_OPTION);
        }
        command.addAll(List.of("-cp", afterOurOwn(classPath), Worker.class.getName()));
        return isolated(new ProcessBuilder(command));
    }

    private static ProcessBuilder isolated(ProcessBuilder builder) {
        builder.environment().keySet().removeAll(OPTION_VARIABLES);
        // In an ASCII locale the compiler could not write the file of a class with a Korean name.
        if ("ANSI_X3.4-1968".equals(System.getProperty("sun.jnu.encoding"))) {
            builder.environment().put("LC_ALL", "C.UTF-8");
        }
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
