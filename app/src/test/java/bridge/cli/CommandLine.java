package bridge.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.terminal.Terminal;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;

/** Runs the command in memory. */
final class CommandLine {

    private CommandLine() {
    }

    static String run(String commandLine, String typed) {
        InputStream realIn = System.in;
        PrintStream realOut = System.out;
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        try {
            new Main(new Terminal(new ByteArrayInputStream(typed.getBytes(UTF_8)), out, out))
                    .run(commandLine.split(" "));
        } finally {
            System.setIn(realIn);
            System.setOut(realOut);
        }
        return out.toString(UTF_8).replace("\r\n", "\n");
    }
}
