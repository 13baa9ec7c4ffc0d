package bridge.check.process;

import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;

/** Runs work that mostly waits for a child JVM on a thread of its own, which never keeps the checker alive. */
public final class Background {

    private Background() {
    }

    public static CompletableFuture<Void> start(Runnable work) {
        return CompletableFuture.runAsync(work, Background::startThread);
    }

    public static <T> CompletableFuture<T> supply(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Background::startThread);
    }

    private static void startThread(Runnable work) {
        Thread thread = new Thread(work);
        thread.setDaemon(true);
        thread.start();
    }
}
