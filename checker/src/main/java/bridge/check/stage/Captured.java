package bridge.check.stage;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.result.Location;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;

/** What was written to one stream since the last read, and in a traced game the code that began each line. */
final class Captured {

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<Location> places = new ArrayList<>();

    private boolean insideLine;

    /** The place is null unless the game is traced. */
    synchronized void write(byte[] written, Location place) {
        for (byte next : written) {
            if (!insideLine) {
                places.add(place);
            }
            insideLine = next != '\n';
        }
        bytes.writeBytes(written);
    }

    int size() {
        return bytes.size();
    }

    synchronized Output drain() {
        Output output = new Output(bytes.toString(UTF_8).replace(System.lineSeparator(), "\n"), places);
        bytes.reset();
        places.clear();
        insideLine = false;
        return output;
    }
}
