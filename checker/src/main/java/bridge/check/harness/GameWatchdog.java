package bridge.check.harness;

import bridge.check.harness.guard.Guard;
import bridge.check.recording.EndKind;
import bridge.check.recording.Program;
import bridge.check.recording.RunEnd;
import bridge.check.recording.RunRecord;
import bridge.check.recording.Scenario;
import bridge.check.recording.Sleep;
import camp.nextstep.edu.missionutils.test.Pauses;
import java.io.IOException;
import java.net.URLClassLoader;
import java.time.Duration;
import java.util.logging.LogManager;
import java.util.stream.Stream;

/** Plays a scenario, and returns its outcome. */
final class GameWatchdog extends Watchdog {

    private static final Duration PATIENCE = Duration.ofSeconds(3);
    // Ample for any loop, but too small for a frame for each of the long session's lines.
    private static final long STACK_BYTES = 384 * 1024;

    private final Scenario scenario;
    private final ScriptedConsole console;
    private LoadedRandoms randoms;

    GameWatchdog(Program program, Scenario scenario, Duration timeLeft) {
        super(program, PATIENCE, timeLeft);
        this.scenario = scenario;
        this.console = new ScriptedConsole(program, scenario);
    }

    RunRecord run() throws IOException, ReflectiveOperationException {
        try (URLClassLoader loader = program.freshLoader(ClassLoader.getPlatformClassLoader())) {
            randoms = new LoadedRandoms(loader, program, 0);
            console.becomeStandardStreams();
            // The JDK's log handlers would go on writing to the streams of an earlier scenario.
            LogManager.getLogManager().readConfiguration();
            GameThreads threads = new GameThreads(console.threadGroup(), this::workOrStop, STACK_BYTES, loader);
            watch(threads);
            return console.outcome().costing(stopwatch.spent(), threads.areLeftRunning())
                    .leaving(GameThreads.tooManyAreFrozen(), Guard.sawAWrite()).refused(confinement.refusal());
        }
    }

    @Override
    void work() throws ReflectiveOperationException {
        Calls calls = new Calls(Thread.currentThread().getContextClassLoader(), program);
        for (int step = 0; step < scenario.entryPoints.length && !console.isFull(); step++) {
            console.begin(step);
            System.setProperty(Pauses.SKIPPED, String.valueOf(!scenario.entryPoints[step].isCourseTest()));
            randoms.prepareFor(scenario.entryPoints[step], console::draw);
            calls.make(scenario.entryPoints[step]);
        }
        stop(new RunEnd(EndKind.RETURNED));
    }

    @Override
    Object currentStep() {
        return console.progress();
    }

    @Override
    boolean isOver() {
        return console.hasStopped();
    }

    @Override
    void stop(RunEnd how) {
        console.stop(how);
    }

    @Override
    void noteSleep(Duration slept, Thread sleeper) {
        console.noteSleep(new Sleep(slept, program.locate(Stream.of(sleeper.getStackTrace()))));
    }

    @Override
    EndKind endingOfOverrun(boolean asleep) {
        if (asleep) {
            return EndKind.ASLEEP;
        }
        return EndKind.STUCK;
    }
}
