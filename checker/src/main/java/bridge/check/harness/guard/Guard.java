package bridge.check.harness.guard;

import bridge.text.Language;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.nio.file.FileSystems;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Answers the {@link GuardedMethod}s, which ask before they act. It holds for every thread of its JVM. */
public final class Guard {

    private static final int LONGEST_NAME = 120;
    // The guard looks at files itself, and so does the loading of its classes.
    private static final ThreadLocal<Boolean> BUSY = new ThreadLocal<>();
    private static final Map<String, GuardedMethod> METHODS = new ConcurrentHashMap<>();
    /** The parts of the JDK that read the system's settings, at places that they choose themselves. */
    private static final Pattern READS_SETTINGS = Pattern.compile("jdk\\.internal\\.platform\\..*|sun\\.management\\..*"
            + "|com\\.sun\\.management\\.internal\\..*|sun\\.nio\\.fs\\.MimeTypesFileTypeDetector.*"
            + "|sun\\.net\\.www\\.MimeTable.*|javax\\.crypto\\.JceSecurity.*|java\\.security\\.Security(\\$.*)?");

    /** A hook calls by reflection, for which the JDK soon generates a class that is in no module. */
    private static final Pattern CALLS_THE_GUARD =
            Pattern.compile("(bridge\\.check\\.harness\\.guard\\.Guard|jdk\\.internal\\.reflect\\.).*");

    private static volatile Guard current;

    private final AllowedFiles files;
    private final Consumer<Text> refused;
    private volatile boolean sawAWrite;

    private Guard(AllowedFiles files, Consumer<Text> refused) {
        this.files = files;
        this.refused = refused;
    }

    /** From now on, tells the listener what each refused call would have done, on the thread that makes it. */
    public static void confine(List<Path> classPath, Consumer<Text> refused) {
        BUSY.set(true);
        try {
            current = new Guard(new AllowedFiles(classPath), refused);
            // A class that the guard first needed while it was being loaded would be defined twice.
            current.offenceOf("java.io.File.exists", new File("."), new Object[0]);
        } finally {
            BUSY.remove();
        }
    }

    /** For code that can reach nothing, in a JVM that has guarded other code. */
    public static void release() {
        current = null;
    }

    /** Tells whether the code that it now confines may have changed a file. */
    public static boolean sawAWrite() {
        return current != null && current.sawAWrite;
    }

    /** Returns the exception that the method must throw in place of acting, or null. */
    public static SecurityException refusalOf(String method, Object target, Object[] arguments) {
        Guard guard = current;
        if (guard == null || BUSY.get() != null) {
            return null;
        }
        BUSY.set(true);
        try {
            return guard.offenceOf(method, target, arguments).map(guard::refuse).orElse(null);
        } finally {
            BUSY.remove();
        }
    }

    private SecurityException refuse(Text offence) {
        refused.accept(offence);
        return new SecurityException("The checker stopped code that " + offence.in(Language.ENGLISH));
    }

    private Optional<Text> offenceOf(String name, Object target, Object[] arguments) {
        GuardedMethod method = METHODS.computeIfAbsent(name, first -> GuardedMethod.named(name).orElseThrow());
        Access access = method.accessTo(-1, arguments);
        if (access == Access.PROCESS || access == Access.NETWORK) {
            return Optional.of(access.description);
        }
        return offenceWith(target, access).or(() -> IntStream.range(0, arguments.length)
                .mapToObj(at -> offenceWith(fileIn(arguments[at], name), method.accessTo(at, arguments)))
                .flatMap(Optional::stream).findFirst());
    }

    // Only the streams name their file by a string.
    private static Object fileIn(Object argument, String method) {
        if (argument instanceof String && method.endsWith(".open")) {
            return new File((String) argument);
        }
        return argument;
    }

    private Optional<Text> offenceWith(Object value, Access access) {
        boolean isFile = value instanceof File
                || value instanceof Path && ((Path) value).getFileSystem() == FileSystems.getDefault();
        sawAWrite |= isFile && access == Access.WRITE;
        if (!isFile || files.allow(access, value.toString()) || isTheJdksOwnNeed(access)) {
            return Optional.empty();
        }
        return Optional.of(access.description.with(Visible.shortened(value.toString(), LONGEST_NAME)));
    }

    // The JDK's classes read the system's settings as they start, and its class loaders look for what jars refer to.
    private static boolean isTheJdksOwnNeed(Access access) {
        return access != Access.WRITE && Stream.of(new Throwable().getStackTrace())
                .filter(frame -> !CALLS_THE_GUARD.matcher(frame.getClassName()).matches())
                .takeWhile(frame -> frame.getModuleName() != null)
                .anyMatch(frame -> frame.getMethodName().equals("<clinit>")
                        || READS_SETTINGS.matcher(frame.getClassName()).matches()
                        || access == Access.LOOK && frame.getClassName().startsWith("jdk.internal.loader."));
    }
}
