package bridge.check.harness.agent;

import java.util.Optional;
import java.util.function.Consumer;

/**
 * A group of threads that is told of each exception that they make, be it thrown, swallowed or dropped. Code inside
 * the JDK cannot name a class of ours, but it can reach its thread's group.
 */
public final class ExceptionWatch extends ThreadGroup {

    /** The system property that is true in a JVM which has Byte Buddy. */
    public static final String AVAILABLE = "bridge.watchesExceptions";

    static final String NAME = "watched";

    private static boolean installed;

    private final Consumer<Throwable> made;

    private ExceptionWatch(Consumer<Throwable> made) {
        super(NAME);
        this.made = made;
    }

    /** Returns nothing in a JVM that cannot watch. The listener gets exceptions whose constructors are not done. */
    public static synchronized Optional<ThreadGroup> of(Consumer<Throwable> made) {
        if (!Boolean.getBoolean(AVAILABLE)) {
            return Optional.empty();
        }
        if (!installed) {
            ThrowableHook.install();
            installed = true;
        }
        return Optional.of(new ExceptionWatch(made));
    }

    /** {@link ThrowableHook} gives no thread. */
    @Override
    public void uncaughtException(Thread thread, Throwable exception) {
        if (thread == null) {
            made.accept(exception);
            return;
        }
        super.uncaughtException(thread, exception);
    }
}
