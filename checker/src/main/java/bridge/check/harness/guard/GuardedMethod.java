package bridge.check.harness.guard;

import java.nio.file.FileSystems;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Methods of the JDK, from 11 on, through which all its ways to a file, a process or the network lead. */
public final class GuardedMethod {

    private static final String PROVIDER = "sun\\.nio\\.fs\\.\\w+Provider";
    private static final Set<Object> WRITING = Set.of(StandardOpenOption.WRITE, StandardOpenOption.APPEND,
            StandardOpenOption.DELETE_ON_CLOSE);
    private static final int READ_ONLY = 1;
    private static final List<GuardedMethod> ALL = List.of(
            new GuardedMethod("java.io.FileInputStream", "open", Access.READ),
            new GuardedMethod("java.io.FileOutputStream", "open", Access.WRITE),
            new GuardedMethod("java.io.RandomAccessFile", "open", GuardedMethod::byMode),
            new GuardedMethod("java.io.File", "delete\\w*|create\\w+File|mkdir|renameTo|set\\w+", Access.WRITE),
            new GuardedMethod("java.io.File", "list|listFiles", Access.READ),
            new GuardedMethod("java.io.File", "exists|isFile|isDirectory|length|lastModified|can[A-Z]\\w+",
                    Access.LOOK),
            new GuardedMethod("java.nio.file.Files", "getFileAttributeView", Access.WRITE),
            new GuardedMethod(PROVIDER, "new\\w+Channel", GuardedMethod::byOptions),
            new GuardedMethod(PROVIDER, "copy", GuardedMethod::sourceThenTarget),
            new GuardedMethod(PROVIDER, "create\\w+|implDelete|move|setAttribute", Access.WRITE),
            new GuardedMethod(PROVIDER, "newDirectoryStream", Access.READ),
            new GuardedMethod(PROVIDER, "checkAccess|exists|is[A-Z]\\w+|read\\w+", Access.LOOK),
            new GuardedMethod("java.lang.ProcessImpl", "start", Access.PROCESS),
            new GuardedMethod("java.lang.ProcessHandleImpl", "destroyProcess", Access.PROCESS),
            new GuardedMethod("java.net.Socket", "connect|bind", Access.NETWORK),
            new GuardedMethod("java.net.ServerSocket", "bind", Access.NETWORK),
            new GuardedMethod("java.net.DatagramSocket", "connect|bind|send", Access.NETWORK),
            new GuardedMethod("java.net.InetAddress", "get\\w+FromNameService|isReachable", Access.NETWORK),
            new GuardedMethod("sun.nio.ch.Net", "socket|serverSocket", Access.NETWORK),
            new GuardedMethod("sun.nio.ch.UnixDomainSockets", "socket", Access.NETWORK));

    private final String owner;
    private final Pattern fullName;
    private final Demand demand;

    private GuardedMethod(String owner, String names, Access access) {
        this(owner, names, (arguments, position) -> access);
    }

    private GuardedMethod(String owner, String names, Demand demand) {
        this.owner = owner;
        this.fullName = Pattern.compile(owner + "\\.(" + names + ")");
        this.demand = demand;
    }

    /** Returns the classes that have such methods, of those that this JDK has. */
    public static Stream<Class<?>> owners() {
        Stream<Class<?>> providers = Stream.iterate(FileSystems.getDefault().provider().getClass(),
                type -> type.getName().matches(PROVIDER), Class::getSuperclass);
        Stream<Class<?>> others = ALL.stream().map(method -> method.owner).distinct()
                .filter(name -> !name.equals(PROVIDER)).map(name -> Class.forName(Object.class.getModule(), name));
        return Stream.concat(providers, others.filter(Objects::nonNull));
    }

    /** The name is that of the class, a dot, and that of the method. */
    public static Optional<GuardedMethod> named(String name) {
        return ALL.stream().filter(method -> method.fullName.matcher(name).matches()).findFirst();
    }

    /** Returns what a call does to its argument at a position, or to its own object at -1. */
    Access accessTo(int position, Object[] arguments) {
        return demand.of(arguments, position);
    }

    private static Access byMode(Object[] arguments, int position) {
        return writeIf(((Integer) arguments[1] & READ_ONLY) == 0);
    }

    private static Access byOptions(Object[] arguments, int position) {
        return writeIf(Stream.of(arguments).filter(Set.class::isInstance)
                .anyMatch(options -> ((Set<?>) options).stream().anyMatch(WRITING::contains)));
    }

    private static Access sourceThenTarget(Object[] arguments, int position) {
        return writeIf(position > 0);
    }

    private static Access writeIf(boolean writes) {
        if (writes) {
            return Access.WRITE;
        }
        return Access.READ;
    }

    @FunctionalInterface
    private interface Demand {

        Access of(Object[] arguments, int position);
    }
}
