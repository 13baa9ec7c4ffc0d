package bridge.check.stage;

import bridge.check.child.Deadline;
import java.io.IOException;
import java.io.Serializable;
import java.time.Duration;
import java.util.Arrays;
import java.util.function.Consumer;

/** Runs a scenario on a thread of its own, and replies once, however the solution behaves. */
final class Watchdog {

    private static final Duration PATIENCE = Duration.ofSeconds(3);
    // Ample for any loop, but too small for a frame for each of the long session's lines.
    private static final long STACK_BYTES = 384 * 1024;

    private final Program program;
    private final Scenario scenario;
    private final Consumer<Serializable> reply;
    private final ScriptedConsole console;
    private final ThreadGroup threads = new ThreadGroup("main");
    private final Thread game = new Thread(threads, this::play, "main", STACK_BYTES);

    // Given up when the solution has filled the heap, so that there is room to say so.
    private volatile byte[] reserve = new byte[4 * 1024 * 1024];
    private boolean replied;

    Watchdog(Program program, Scenario scenario, Consumer<Serializable> reply) {
        this.program = program;
        this.scenario = scenario;
        this.reply = reply;
        this.console = new ScriptedConsole(program, scenario.scripts[0]);
    }

    void run(Deadline deadline) {
        Thread onExit = new Thread(this::finishOnExit);
        Runtime.getRuntime().addShutdownHook(onExit);
        console.becomeStandardStreams();
        game.setDaemon(true);
        game.start();
        finish(watch(deadline));
        Runtime.getRuntime().removeShutdownHook(onExit);
    }

    private void play() {
        try {
            playScripts(console.load());
            console.stop(new Stop(Ending.RETURNED));
        } catch (IOException | ReflectiveOperationException | RuntimeException | Error thrown) {
            reserve = null;
            console.stop(Stop.by(thrown, program));
        }
    }

    private void playScripts(ClassLoader loader) throws ReflectiveOperationException {
        game.setContextClassLoader(loader);
        for (Script script : scenario.scripts) {
            console.begin(script);
            scenario.act.perform(loader, program);
        }
    }

    /** Waits for a stop, and returns the ending to impose if none came. A game that still reads is not stuck. */
    private Ending watch(Deadline deadline) {
        while (!console.hasStopped() && !deadline.hasPassed()) {
            if (!movesOnWithin(Deadline.after(PATIENCE), deadline)) {
                return Ending.STUCK;
            }
        }
        return Ending.OUT_OF_TIME;
    }

    private boolean movesOnWithin(Deadline patience, Deadline deadline) {
        int typed = console.typed();
        patience.await(() -> console.hasStopped() || console.typed() != typed || deadline.hasPassed());
        return !patience.hasPassed();
    }

    private synchronized void finish(Ending unlessStopped) {
        if (!replied) {
            replied = true;
            reserve = null;
            console.stopAt(unlessStopped, game);
            reply.accept(console.outcome().withThreadsLeft(hasOtherThreads()));
        }
    }

    // Once this JVM is gone, the checker can no longer find the processes that it started.
    private void finishOnExit() {
        ProcessHandle.current().descendants().forEach(ProcessHandle::destroyForcibly);
        finish(Ending.EXITED);
    }

    private boolean hasOtherThreads() {
        Thread[] some = new Thread[2];
        return Arrays.stream(some, 0, threads.enumerate(some)).anyMatch(thread -> thread != game);
    }
}
