package bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.model.BridgeStatusSaver;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.Iterator;
import java.util.List;

/** Sits at the standard streams: types lines, and reads the screen. */
final class Player implements AutoCloseable {

    private final InputStream realIn = System.in;
    private final PrintStream realOut = System.out;

    private Player() {
    }

    static String types(List<String> lines, Runnable program) {
        ByteArrayOutputStream screen = new ByteArrayOutputStream();
        // No last newline: the course's own library lets go of a stream only after it has seen its end.
        InputStream keyboard = new ByteArrayInputStream(String.join("\n", lines).getBytes(UTF_8));
        try (Player player = new Player()) {
            player.run(program, keyboard, new PrintStream(screen, true, UTF_8));
        }
        return screen.toString(UTF_8);
    }

    /** Returns a game whose next bridge is the given one, such as "UDD". */
    static BridgeGame gameOn(String bridge) {
        Iterator<Integer> numbers = bridge.chars().mapToObj("DU"::indexOf).iterator();
        return new BridgeGame(new BridgeMaker(numbers::next), new BridgeStatusSaver());
    }

    private void run(Runnable program, InputStream keyboard, PrintStream screen) {
        System.setIn(keyboard);
        System.setOut(screen);
        program.run();
    }

    @Override
    public void close() {
        System.setIn(realIn);
        System.setOut(realOut);
    }
}
