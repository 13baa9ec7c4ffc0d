package bridge.check.stage;

import bridge.check.child.Deadline;
import java.io.IOException;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.Optional;
import java.util.logging.LogManager;
import java.util.stream.Stream;

/** Runs a scenario on a thread of its own, and returns its outcome however the solution behaves. */
final class Watchdog {

    private static final Duration PATIENCE = Duration.ofSeconds(3);
    // Ample for any loop, but too small for a frame for each of the long session's lines.
    private static final long STACK_BYTES = 384 * 1024;

    private final Program program;
    private final Scenario scenario;
    private final Duration timeLeft;
    private final ScriptedConsole console;
    private final Stopwatch stopwatch = new Stopwatch();
    private final GameThreads threads = new GameThreads(this::play, STACK_BYTES);

    private LoadedRandoms randoms;
    private long progress;
    private Duration spentAtProgress = Duration.ZERO;
    // Given up when the solution has filled the heap, so that there is room to say so.
    private volatile byte[] reserve = new byte[4 * 1024 * 1024];

    Watchdog(Program program, Scenario scenario, Duration timeLeft) {
        this.program = program;
        this.scenario = scenario;
        this.timeLeft = timeLeft;
        this.console = new ScriptedConsole(program, scenario);
    }

    Outcome run() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = program.freshLoader(ClassLoader.getPlatformClassLoader())) {
            randoms = new LoadedRandoms(loader);
            console.becomeStandardStreams();
            // The JDK's log handlers would go on writing to the streams of an earlier scenario.
            LogManager.getLogManager().readConfiguration();
            threads.main.setContextClassLoader(loader);
            threads.main.start();
            watch();
            return console.outcome().costing(stopwatch.spent(), threads.spoilTheJvm());
        }
    }

    private void play() {
        try {
            playSteps(new Calls(threads.main.getContextClassLoader(), program));
            console.stop(new Stop(Ending.RETURNED));
        } catch (ReflectiveOperationException | RuntimeException | Error thrown) {
            reserve = null;
            console.stop(Stop.by(thrown, program));
        }
    }

    private void playSteps(Calls calls) throws ReflectiveOperationException {
        for (int step = 0; step < scenario.acts.length && !console.isFull(); step++) {
            console.begin(step);
            randoms.prepareFor(scenario.acts[step], console::draw);
            scenario.acts[step].call.make(calls);
        }
    }

    private void watch() {
        try {
            Deadline.wallClockCap().await(this::observe);
            reserve = null;
            console.stop(new Stop(Ending.OUT_OF_TIME));
        } catch (OutOfMemoryError filledBySolution) {
            reserve = null;
            console.stopAt(Ending.OUT_OF_MEMORY, threads.main);
        }
    }

    /** Stops the game if it must be stopped, and tells whether it is over. */
    private boolean observe() {
        boolean asleep = threads.areAllWaiting();
        Duration slept = stopwatch.tick(asleep);
        if (asleep && !console.hasStopped()) {
            threads.exiting().ifPresent(thread -> console.stopAt(Ending.EXITED, thread));
            console.noteSleep(new Sleep(slept, program.locate(Stream.of(threads.main.getStackTrace()))));
        }
        noteProgress();
        overrun(asleep).ifPresent(ending -> console.stopAt(ending, threads.main));
        return console.hasStopped();
    }

    private void noteProgress() {
        if (console.progress() != progress) {
            progress = console.progress();
            spentAtProgress = stopwatch.spent();
        }
    }

    private Optional<Ending> overrun(boolean asleep) {
        if (stopwatch.spent().compareTo(timeLeft) > 0) {
            return Optional.of(Ending.OUT_OF_TIME);
        }
        if (stopwatch.spent().minus(spentAtProgress).compareTo(PATIENCE) <= 0) {
            return Optional.empty();
        }
        if (asleep) {
            return Optional.of(Ending.ASLEEP);
        }
        return Optional.of(Ending.STUCK);
    }
}
