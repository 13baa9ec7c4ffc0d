package camp.nextstep.edu.missionutils;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.util.NoSuchElementException;
import java.util.Scanner;
import java.util.function.Supplier;

/** Reads lines of UTF-8 from whichever stream is {@code System.in} at the time of the call. */
public final class Console {

    /** While set, it answers in place of this class. Only the checker sets it. */
    static volatile Supplier<String> script;

    /** The course's class keeps its reader here, and solutions' tests reset it. Only the checker's script uses it. */
    private static Scanner scanner;

    private static InputStream source;
    private static BufferedReader reader;

    private Console() {
    }

    /**
     * Returns the next line without its ending.
     *
     * @throws NoSuchElementException at the end of input
     */
    public static synchronized String readLine() {
        if (script != null) {
            return script.get();
        }
        followSystemIn();
        String line = nextLineOrNull();
        if (line == null) {
            throw new NoSuchElementException("No line found");
        }
        return line;
    }

    // Lines read ahead from a replaced stream go with its reader, so none leaks into the new input.
    private static void followSystemIn() {
        if (source != System.in) {
            source = System.in;
            reader = new BufferedReader(new InputStreamReader(source, UTF_8));
        }
    }

    // To a caller, input that cannot be read has ended.
    private static String nextLineOrNull() {
        try {
            return reader.readLine();
        } catch (IOException unreadable) {
            return null;
        }
    }
}
