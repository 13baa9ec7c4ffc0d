package bridge.check.harness.agent;

import java.util.function.Consumer;

/**
 * A group of threads that is told of each exception that they make, be it thrown, swallowed or dropped. Code inside
 * the JDK cannot name a class of ours, but it can reach its thread's group.
 */
public final class ExceptionWatch extends ThreadGroup {

    static final String NAME = "watched";

    private static boolean installed;

    private final Consumer<Throwable> made;

    private ExceptionWatch(Consumer<Throwable> made) {
        super(NAME);
        this.made = made;
    }

    /** The listener gets exceptions whose constructors are not done. */
    public static synchronized ThreadGroup of(Consumer<Throwable> made) {
        if (!installed) {
            ThrowableHook.install();
            installed = true;
        }
        return new ExceptionWatch(made);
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
