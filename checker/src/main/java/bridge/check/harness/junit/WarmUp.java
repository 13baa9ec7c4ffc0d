package bridge.check.harness.junit;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.process.Task;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

/** The task of starting the test libraries while the solution still compiles. No test's time limit pays for that. */
public final class WarmUp implements Task {

    private static final long serialVersionUID = 1L;

    private final boolean withMockito;

    public WarmUp(boolean withMockito) {
        this.withMockito = withMockito;
    }

    // Mockito comes last: once it has started, the JVM no longer takes classes from the launcher's archive.
    @Override
    public void run(Consumer<Serializable> reply) {
        new Junit(test -> { }, failure -> { }).run(List.of(Sample.class), 0);
        if (withMockito) {
            Mockito.when(Mockito.mock(Comparable.class).toString()).thenReturn("");
        }
        reply.accept("ready");
    }

    static final class Sample {

        @Test
        public void loadsWhatMostTestsUse() {
            assertThat(List.of("U")).containsExactly("U");
            assertThat("U").contains("U");
        }
    }
}
