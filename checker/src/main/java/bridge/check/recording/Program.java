package bridge.check.recording;

import bridge.check.finding.Location;
import bridge.text.Text;
import bridge.text.Visible;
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
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A compiled solution: where its classes are, and which source file each came from. */
public final class Program implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final String LOADER = "solution";
    // The innermost frame is often a helper that prints anything.
    private static final int FRAMES_SHOWN = 3;
    private static final int FRAMES_KEPT = 12;
    private static final int FEWEST_RECURRENCES = 3;
    private static final Comparator<StackTraceElement> BY_PLACE =
            Comparator.comparing(StackTraceElement::getClassName).thenComparingInt(StackTraceElement::getLineNumber);
    private static final Pattern LAMBDA = Pattern.compile("^lambda\\$(.+)\\$\\d+$");

    /** Whether it could reach a file, a process or the network. */
    public final boolean needsGuard;
    /** Whether its maps and sets of open order come in the second of their two orders. */
    public final boolean reversed;

    private final URI[] classPath;
    public final TreeMap<String, String> fileOfClass;

    /** A relative entry of the class path is a folder in the project's copy. */
    public Program(List<Path> classPath, Map<String, String> fileOfClass, boolean needsGuard, boolean reversed) {
        this.classPath = classPath.stream().map(Program::uriOf).toArray(URI[]::new);
        this.fileOfClass = new TreeMap<>(fileOfClass);
        this.needsGuard = needsGuard;
        this.reversed = reversed;
    }

    private static URI uriOf(Path entry) {
        if (entry.isAbsolute()) {
            return entry.toUri();
        }
        return URI.create(entry.toString().replace('\\', '/') + "/");
    }

    public List<Path> classPathOutsideTheCopy() {
        return Stream.of(classPath).filter(URI::isAbsolute).map(Path::of).collect(Collectors.toList());
    }

    /** Returns a loader with no state from an earlier game, and without our own classes of the same names. */
    public URLClassLoader freshLoader(ClassLoader parent) throws MalformedURLException {
        URL[] urls = new URL[classPath.length];
        for (int at = 0; at < urls.length; at++) {
            urls[at] = Path.of("").toUri().resolve(classPath[at]).toURL();
        }
        return new URLClassLoader(LOADER, urls, parent);
    }

    public String classNamed(String simpleName) {
        return fileOfClass.keySet().stream()
                .filter(name -> name.endsWith("." + simpleName))
                .min(Comparator.comparingInt(String::length))
                .orElse("bridge." + simpleName);
    }

    /** Returns where the calling thread is in the solution. */
    public Optional<Location> locateCaller() {
        return StackWalker.getInstance().walk(frames -> locate(frames
                .filter(frame -> fileOf(frame.getClassName()) != null).map(frame -> frame.toStackTraceElement())));
    }

    /** Returns the innermost frame that is in the solution's own code, with its nearest callers as the note. */
    public Optional<Location> locate(Stream<StackTraceElement> stack) {
        List<StackTraceElement> own = stack.filter(this::isOwn).limit(FRAMES_KEPT).collect(Collectors.toList());
        if (own.isEmpty()) {
            return Optional.empty();
        }
        List<Location> callers = own.stream().skip(1)
                .map(frame -> new Location(fileOf(frame), frame.getLineNumber(), noteOn(List.of(frame))))
                .collect(Collectors.toList());
        return Optional.of(new Location(fileOf(own.get(0)), own.get(0).getLineNumber(), noteOn(own), callers));
    }

    // The compiler names the lambda in a method lambda$method$0.
    private static Text noteOn(List<StackTraceElement> own) {
        String method = LAMBDA.matcher(own.get(0).getMethodName()).replaceFirst("$1");
        StringJoiner note = new StringJoiner(" <- ").add(method + "()");
        own.stream().limit(FRAMES_SHOWN).skip(1)
                .forEach(caller -> note.add(caller.getFileName() + ":" + caller.getLineNumber()));
        return Text.literal(Visible.of(note.toString()));
    }

    /** Returns the line of a test method, and then that of a helper of it if the failure came from one. */
    Stream<Location> locateInTest(String method, StackTraceElement... stack) {
        List<StackTraceElement> own = Stream.of(stack)
                .filter(frame -> isOwn(frame) && fileOf(frame).startsWith("src/test/"))
                .filter(frame -> !frame.getMethodName().equals("runMain")).collect(Collectors.toList());
        Pattern name = Pattern.compile("(lambda\\$)?" + Pattern.quote(method) + "(\\$\\d+)?");
        return Stream.concat(locate(own.stream().filter(frame -> name.matcher(frame.getMethodName()).matches())
                .limit(1)).stream(), locate(own.stream()).stream());
    }

    /** Returns the first line of those that recur most. Where in their circle the stack runs out is chance. */
    Optional<Location> locateRecursion(StackTraceElement... stack) {
        List<StackTraceElement> own = Stream.of(stack).filter(this::isOwn).collect(Collectors.toList());
        int most = own.stream().distinct().mapToInt(frame -> Collections.frequency(own, frame)).max().orElse(0);
        if (most < FEWEST_RECURRENCES) {
            return locate(own.stream().limit(1));
        }
        return locate(own.stream().distinct().filter(frame -> Collections.frequency(own, frame) > most / 2 + 1)
                .min(BY_PLACE).stream());
    }

    /** The course's library shares the solution's class loader. */
    static boolean isOfASolution(StackTraceElement frame) {
        return LOADER.equals(frame.getClassLoaderName()) && !frame.getClassName().startsWith("camp.nextstep.");
    }

    boolean made(Throwable thrown) {
        return !isOfALibrarysClass(thrown) && Stream.of(thrown.getStackTrace()).limit(1).anyMatch(this::isOwn);
    }

    boolean gotFromALibrary(Throwable thrown) {
        return isOfALibrarysClass(thrown) || Stream.of(thrown.getStackTrace())
                .filter(frame -> frame.getModuleName() == null).limit(1).anyMatch(frame -> fileOf(frame) == null);
    }

    // Mockito takes its own frames off a stack, so only the class tells. Those of the JDK lie in named modules.
    private boolean isOfALibrarysClass(Throwable thrown) {
        return !thrown.getClass().getModule().isNamed() && fileOf(thrown.getClass().getName()) == null;
    }

    private boolean isOwn(StackTraceElement frame) {
        return isOfASolution(frame) && fileOf(frame) != null && frame.getLineNumber() > 0;
    }

    private String fileOf(StackTraceElement frame) {
        return fileOf(frame.getClassName());
    }

    private String fileOf(String className) {
        return fileOfClass.get(className.split("\\$")[0]);
    }
}
