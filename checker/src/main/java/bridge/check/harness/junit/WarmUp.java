package bridge.check.harness.junit;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.process.ClassArchive;
import bridge.check.process.Jdk;
import bridge.check.process.Task;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Files;
import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.mockito.Mockito;

/** The task of starting the test libraries while the solution still compiles. No test's time limit pays for that. */
public final class WarmUp implements Task {

    private static final long serialVersionUID = 1L;

    private static final String BYTE_BUDDY = "net/bytebuddy/";

    private final boolean withMockito;
    /** The classes of the JVM's archive, or null. */
    private final File archived;

    public WarmUp(boolean withMockito, Jdk jdk) {
        this.withMockito = withMockito;
        this.archived = new ClassArchive(jdk).classList().orElse(null);
    }

    // Once Mockito has started, the JVM no longer takes classes from the launcher's archive. So it comes last.
    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        new Junit(test -> { }, failure -> { }, () -> { }).run(List.of(Sample.class), 0);
        if (withMockito) {
            loadByteBuddyFromTheArchive();
            Mockito.when(Mockito.mock(Comparable.class).toString()).thenReturn("");
        }
        reply.accept("ready");
    }

    private void loadByteBuddyFromTheArchive() throws IOException {
        if (archived != null) {
            Files.readAllLines(archived.toPath(), ISO_8859_1).stream().filter(name -> name.startsWith(BYTE_BUDDY))
                    .forEach(name -> Class.forName(Mockito.class.getModule(), name.replace('/', '.')));
        }
    }

    static final class Sample {

        @Test
        public void loadsWhatMostTestsUse() {
            assertThat(List.of("U")).containsExactly("U");
            assertThat("U").contains("U");
        }
    }
}
