package bridge.check.harness;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.Location;
import bridge.check.recording.Output;
import java.io.ByteArrayOutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** What was written to one stream since the last read, and in a traced game the code that began each line. */
final class Captured {

    // Finding a place costs the solution's time, so on a slow machine a flood of short lines would pass for a hang.
    private static final int MOST_PLACES = 1000;

    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final List<Location> places = new ArrayList<>();

    private boolean insideLine;

    /** The place is null unless the game is traced. */
    synchronized void write(byte[] written, Supplier<Location> place) {
        for (byte next : written) {
            if (!insideLine && places.size() < MOST_PLACES) {
                places.add(place.get());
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
