package bridge.check.harness;

import java.util.Arrays;
import java.util.Optional;
import java.util.stream.Stream;

/** The thread that plays a scenario or runs tests, and those that the solution starts from it. */
final class GameThreads {

    // A frozen thread keeps its classes in memory.
    private static final int MOST_FROZEN = 50;

    public final Thread main;

    private final ThreadGroup group;

    GameThreads(ThreadGroup group, Runnable game, long stackBytes, ClassLoader loader) {
        this.group = group;
        this.main = new Thread(group, game, "main", stackBytes);
        main.setDaemon(true);
        main.setContextClassLoader(loader);
    }

    boolean areAllWaiting() {
        return main.getState() != Thread.State.RUNNABLE && main.isAlive()
                && all().noneMatch(thread -> thread.getState() == Thread.State.RUNNABLE);
    }

    /** Finds a thread inside {@code System.exit}, which never returns in a child JVM. */
    Optional<Thread> exiting() {
        return all().filter(thread -> thread.getState() != Thread.State.RUNNABLE)
                .filter(thread -> Stream.of(thread.getStackTrace()).anyMatch(GameThreads::isExit)).findFirst();
    }

    boolean areLeftRunning() {
        return all().anyMatch(thread -> thread != main);
    }

    static boolean tooManyAreFrozen() {
        return Thread.activeCount() > MOST_FROZEN;
    }

    private Stream<Thread> all() {
        Thread[] some = new Thread[group.activeCount() + 1];
        return Arrays.stream(some, 0, group.enumerate(some));
    }

    private static boolean isExit(StackTraceElement frame) {
        return frame.getClassName().equals("java.lang.Shutdown") && frame.getMethodName().equals("exit");
    }
}
