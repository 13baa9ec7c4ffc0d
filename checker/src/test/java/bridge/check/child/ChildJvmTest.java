package bridge.check.child;

import static org.assertj.core.api.Assertions.assertThat;
import static org.mockito.Mockito.mock;
import static org.mockito.Mockito.verify;
import static org.mockito.Mockito.when;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class ChildJvmTest {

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

        assertThat(jvm.run(noisy, String.class, Deadline.wallClockCap())).contains("done");
    }

    @Test
    void aChildTellsItsOwnProcessorTime() {
        Deadline deadline = jvm.afterComputing(Duration.ofMillis(100));
        Task endless = reply -> {
            while (true) {
                Thread.onSpinWait();
            }
        };

        assertThat(jvm.run(endless, String.class, deadline)).isEmpty();
        assertThat(deadline.hasPassed()).isTrue();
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

        Deadline.wallClockCap().await(() -> time.getAsLong() > 0);

        assertThat(readings.get()).isGreaterThan(2);
    }

    @Test
    void aProcessIsKilledThoughItsChildrenCannotBeListed() {
        Process process = mock(Process.class);
        when(process.descendants()).thenThrow(new IllegalStateException("Cannot allocate memory"));
        when(process.onExit()).thenReturn(CompletableFuture.completedFuture(process));

        workspace.kill(process);

        verify(process).destroyForcibly();
    }
}
