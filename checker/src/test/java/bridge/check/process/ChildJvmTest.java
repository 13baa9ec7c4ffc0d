package bridge.check.process;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.judging.NotJudged;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChildJvmTest {

    private static WeakReference<byte[]> litterInTheChild;

    private final Workspace workspace = new Workspace();
    private final ChildJvm jvm = new ChildJvm(workspace, new JavaCommand(List.of(), List.of()));

    @AfterEach
    void closeWorkspace() {
        workspace.close();
    }

    @Test
    void whatElseTheChildWritesDoesNotDisturbItsReply() {
        Task noisy = reply -> {
            new FileOutputStream(FileDescriptor.err).write(new byte[300_000]);
            new FileOutputStream(FileDescriptor.out).write(new byte[300_000]);
            reply.accept("done");
        };

        assertThat(jvm.ask(noisy, String.class, Deadline.wallClockCap())).contains("done");
    }

    @Test
    void aCollectionDropsWhatEarlierTasksLeftBehind() {
        Task litter = reply -> {
            litterInTheChild = new WeakReference<>(new byte[1000]);
            reply.accept("left");
        };
        Task look = reply -> reply.accept(litterInTheChild.get() != null);
        jvm.ask(litter, String.class, Deadline.wallClockCap());
        assertThat(jvm.ask(look, Boolean.class, Deadline.wallClockCap())).contains(true);

        jvm.collectGarbage();

        assertThat(jvm.ask(look, Boolean.class, Deadline.wallClockCap())).contains(false);
    }

    @Test
    void aChildTellsItsOwnProcessorTime() {
        Deadline deadline = jvm.afterComputing(Duration.ofMillis(100));
        Task endless = reply -> {
            while (true) {
                Thread.onSpinWait();
            }
        };

        assertThat(jvm.ask(endless, String.class, deadline)).isEmpty();
        assertThat(deadline.hasPassed()).isTrue();
    }

    @Test
    void theTimeThatIsTakenHasEachStartOnce() {
        Task asksForItsTime = reply -> {
            Duration total = ProcessHandle.current().info().totalCpuDuration().orElseThrow();
            LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            reply.accept(total);
        };
        Duration first = jvm.ask(asksForItsTime, Duration.class, Deadline.wallClockCap()).orElseThrow();
        jvm.close();
        Duration second = jvm.ask(asksForItsTime, Duration.class, Deadline.wallClockCap()).orElseThrow();

        assertThat(jvm.takeComputed()).isPositive().isGreaterThanOrEqualTo(first.plus(second));
        assertThat(jvm.takeComputed()).isZero();
    }

    @Test
    void aReadingOfTheTimeThatFailsIsLeftOut() {
        AtomicInteger readings = new AtomicInteger();
        ProcessorTime time = new ProcessorTime(() -> {
            if (readings.incrementAndGet() % 2 == 0) {
                throw new IllegalStateException("sysctl failed");
            }
            return ProcessHandle.current();
        });

        while (time.getAsLong() == 0) {
            Thread.onSpinWait();
        }

        assertThat(readings.get()).isGreaterThan(2);
    }

    @Test
    void aChildThatGetsNoProcessorIsTheMachinesFault() {
        Task blocked = reply -> LockSupport.parkNanos(Duration.ofMinutes(1).toNanos());
        assertThatThrownBy(() -> jvm.ask(blocked, String.class, Deadline.after(Duration.ofMillis(200))))
                .isInstanceOf(NotJudged.class).hasMessageContaining("It may be overloaded");
    }

    @Test
    void anErrorOfOursInTheChildIsToldAsOurs() {
        Task broken = reply -> List.of().get(0);
        assertThatThrownBy(() -> jvm.ask(broken, String.class, Deadline.wallClockCap()))
                .isInstanceOf(NotJudged.class).hasMessageContainingAll("an error in the checker", "OutOfBounds");
    }
}
