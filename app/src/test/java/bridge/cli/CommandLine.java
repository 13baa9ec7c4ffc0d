package bridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.terminal.Terminal;
import bridge.text.Failure;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.function.Consumer;

/** Runs the command in memory. */
final class CommandLine {

    private CommandLine() {
    }

    static String run(String commandLine, String typed) {
        return printedBy(main -> main.run(commandLine.split(" ")), typed);
    }

    /** A failure is printed, as in the real process. */
    static String runToItsEnd(String... words) {
        return printedBy(main -> {
            try {
                main.run(words);
            } catch (Failure failure) {
                main.uncaughtException(Thread.currentThread(), failure);
            }
        }, "");
    }

    private static String printedBy(Consumer<Main> command, String typed) {
        InputStream realIn = System.in;
        PrintStream realOut = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            command.accept(new Main(new Terminal(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, out)));
        } finally {
            System.setIn(realIn);
            System.setOut(realOut);
        }
        return out.toString(UTF_8).replace("\r\n", "\n");
    }
}
