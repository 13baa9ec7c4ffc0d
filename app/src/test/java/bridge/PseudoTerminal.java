package bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;

/** An interactive shell on a real pseudo-terminal, which util-linux's {@code script} provides. */
final class PseudoTerminal {

    private static final String PROMPT = "ready> ";
    // A build started in the background ignores Ctrl-C, and so would its children. An older env cannot undo that.
    private static final String SHELL =
            "if env --default-signal true 2>/dev/null; then exec env --default-signal sh -i; fi; exec sh -i";

    private final Process script;
    private final Reader screen;
    private final String device;

    PseudoTerminal() throws IOException {
        ProcessBuilder builder = Run.command("script", "-qfc", SHELL, "/dev/null").redirectErrorStream(true);
        builder.environment().keySet().removeAll(List.of("ENV", "NO_COLOR"));
        builder.environment().putAll(Map.of("TERM", "xterm", "SHELL", "/bin/sh", "PS1", PROMPT));
        this.script = builder.start();
        this.screen = new InputStreamReader(script.getInputStream(), UTF_8);
        // It only keeps a hang from stopping the build.
        CompletableFuture.delayedExecutor(2, TimeUnit.MINUTES).execute(this::close);
        awaitPrompt();
        this.device = type("tty\n").awaitPrompt().replaceFirst("(?s).*(/dev/\\S+).*", "$1");
    }

    PseudoTerminal type(String keys) throws IOException {
        script.getOutputStream().write(keys.getBytes(UTF_8));
        script.getOutputStream().flush();
        return this;
    }

    /** Returns all that was printed since the last wait, up to the end of a text. */
    String await(String text) throws IOException {
        StringBuilder printed = new StringBuilder();
        while (printed.indexOf(text, printed.length() - text.length()) < 0) {
            int next = screen.read();
            assertThat(next).as("'%s' after:%n%s", text, printed).isNotNegative();
            printed.append((char) next);
        }
        return printed.toString();
    }

    String awaitPrompt() throws IOException {
        return await(PROMPT);
    }

    String stty(String... args) throws IOException, InterruptedException {
        ProcessBuilder stty = Run.command("stty", "-F", device);
        stty.command().addAll(List.of(args));
        Run run = Run.of(stty, "");
        assertThat(run.err).isEmpty();
        return run.out;
    }

    ProcessHandle java() {
        return script.descendants().filter(process -> process.info().command().orElse("").endsWith("/java"))
                .findFirst().orElseThrow();
    }

    void close() {
        script.descendants().forEach(ProcessHandle::destroyForcibly);
        script.toHandle().destroyForcibly();
    }
}
