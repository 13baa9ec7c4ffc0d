package bridge.check.stage;

import bridge.check.result.Location;
import bridge.text.Text;
import java.io.Serializable;
import java.net.MalformedURLException;
import java.net.URI;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A compiled solution: where its classes are, and which source file each came from. */
public final class Program implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final String LOADER = "solution";

    private final URI[] classPath;
    private final TreeMap<String, String> fileOfClass;

    public Program(List<Path> classPath, Map<String, String> fileOfClass) {
        this.classPath = classPath.stream().map(Path::toUri).toArray(URI[]::new);
        this.fileOfClass = new TreeMap<>(fileOfClass);
    }

    /** Returns a loader with no state from an earlier game, and without our own classes of the same names. */
    ClassLoader freshLoader() throws MalformedURLException {
        URL[] urls = new URL[classPath.length];
        for (int at = 0; at < urls.length; at++) {
            urls[at] = classPath[at].toURL();
        }
        return new URLClassLoader(LOADER, urls, ClassLoader.getPlatformClassLoader());
    }

    String makerClass() {
        return fileOfClass.keySet().stream()
                .filter(name -> name.endsWith(".BridgeMaker"))
                .min(Comparator.comparingInt(String::length))
                .orElse("bridge.BridgeMaker");
    }

    /** Returns the innermost frame that is in the solution's own code. */
    Optional<Location> locate(StackTraceElement... stack) {
        return Stream.of(stack).filter(this::isOwn).findFirst().map(frame -> new Location(
                fileOf(frame), frame.getLineNumber(), Text.literal(frame.getMethodName() + "()")));
    }

    /** Returns the frame that recurs most: the innermost one is only where the stack happened to run out. */
    Optional<Location> locateRecursion(StackTraceElement... stack) {
        List<StackTraceElement> own = Stream.of(stack).filter(this::isOwn).collect(Collectors.toList());
        return own.stream()
                .max(Comparator.comparingInt(frame -> Collections.frequency(own, frame))).flatMap(this::locate);
    }

    private boolean isOwn(StackTraceElement frame) {
        return LOADER.equals(frame.getClassLoaderName()) && fileOf(frame) != null && frame.getLineNumber() > 0;
    }

    private String fileOf(StackTraceElement frame) {
        return fileOfClass.get(frame.getClassName().split("\\$")[0]);
    }
}
