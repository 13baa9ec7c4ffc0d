package camp.nextstep.edu.missionutils.test;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.util.NoSuchElementException;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** The base of a test that types lines into a console program and reads what it prints. Its names are the course's. */
public abstract class NsTest {

    private ByteArrayOutputStream captor;
    private PrintStream standardOut;

    /** Starts a new capture. Learners' tests call it too. */
    @BeforeEach
    protected final void init() {
        standardOut = System.out;
        captor = new ByteArrayOutputStream();
        System.setOut(new PrintStream(captor, true, UTF_8));
    }

    /** Ends the capture, and passes on what it caught. */
    @AfterEach
    protected final void printOutput() {
        System.setOut(standardOut);
        standardOut.println(output());
    }

    /** Returns all that this test has printed, trimmed. */
    protected final String output() {
        return captor.toString(UTF_8).trim();
    }

    /** As in the course's library, the lines stay as standard input after the test. */
    protected final void run(String... lines) {
        System.setIn(new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8)));
        runMain();
    }

    /** Runs a program that may ask for more lines than it is given. */
    protected final void runException(String... lines) {
        try {
            run(lines);
        } catch (NoSuchElementException expected) {
            // Asking again after a bad value is right, and the test has nothing more to type.
        }
    }

    protected abstract void runMain();
}
