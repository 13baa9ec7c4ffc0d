package bridge.check.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.result.Location;
import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** What was written to one stream since the last read, and in a traced game the code that began each line. */
final class Captured {

    private static final int MAX_WRITE = 128 * 1024;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<Location> places = new ArrayList<>();

    private boolean insideLine;

    /** The place is null unless the game is traced. */
    synchronized void write(ByteBuffer written, Location place) {
        for (int count = 0; written.hasRemaining() && count < MAX_WRITE; count++) {
            byte next = written.get();
            if (!insideLine) {
                places.add(place);
            }
            insideLine = next != '\n';
            bytes.write(next);
        }
    }

    int size() {
        return bytes.size();
    }

    synchronized Output drain() {
        Output output = new Output(bytes.toString(UTF_8), places);
        bytes.reset();
        places.clear();
        insideLine = false;
        return output;
    }
}
