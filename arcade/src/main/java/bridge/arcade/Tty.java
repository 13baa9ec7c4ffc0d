package bridge.arcade;

import static java.nio.charset.StandardCharsets.US_ASCII;

import java.io.File;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A POSIX terminal's modes and size, through {@code stty}. */
final class Tty {

    // Ctrl-Z becomes a key, so that the screen is given back before the job stops. Ctrl-\ would print Java's stacks.
    // With iexten, macOS would stop the job at Ctrl-Y, which lies beside U.
    private static final List<String> SINGLE_KEYS =
            List.of("stty", "-icanon", "-echo", "-iexten", "min", "1", "time", "0", "susp", "undef", "quit", "undef");
    private static final Pattern SIZE = Pattern.compile("([1-9]\\d{0,4}) ([1-9]\\d{0,4})");

    private final String modesAsFound;

    private Tty(String modesAsFound) {
        this.modesAsFound = modesAsFound;
    }

    /** On Windows, an stty on the path belongs to another kind of terminal than the one that Java reads. */
    static Optional<Tty> find() {
        if (File.separatorChar == '\\') {
            return Optional.empty();
        }
        return run(List.of("stty", "-g")).filter(modes -> !modes.isEmpty()).map(Tty::new);
    }

    /** Tells whether that worked. */
    boolean takeSingleKeys() {
        return run(SINGLE_KEYS).isPresent();
    }

    // A second Ctrl-C would also reach stty.
    void restore() {
        List<String> command = new ArrayList<>(List.of("stty"));
        command.addAll(List.of(modesAsFound.split(" ")));
        if (run(command).isEmpty()) {
            run(command);
        }
    }

    Window window() {
        Matcher size = SIZE.matcher(run(List.of("stty", "size")).orElse(""));
        if (!size.matches()) {
            return Window.USUAL;
        }
        return new Window(Integer.parseInt(size.group(2)), Integer.parseInt(size.group(1)));
    }

    /** Stops the whole job, as Ctrl-Z does, and returns when it goes on. It returns false if the job was killed. */
    boolean stopJob() {
        return run(List.of("/bin/sh", "-c", "kill -s TSTP 0")).isPresent();
    }

    /** Returns what a command printed, or nothing if it failed. */
    private static Optional<String> run(List<String> command) {
        try {
            Process process = new ProcessBuilder(command).redirectInput(ProcessBuilder.Redirect.INHERIT)
                    .redirectError(ProcessBuilder.Redirect.DISCARD).start();
            return outputOf(process);
        } catch (IOException missing) {
            return Optional.empty();
        }
    }

    private static Optional<String> outputOf(Process process) throws IOException {
        String printed = new String(process.getInputStream().readAllBytes(), US_ASCII);
        if (process.onExit().join().exitValue() != 0) {
            return Optional.empty();
        }
        return Optional.of(printed.strip());
    }
}
