package bridge.check.recording;

import bridge.check.finding.Location;
import java.io.Serializable;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A test that threw, or that ended its round. */
public final class FailedTest implements Serializable {

    private static final long serialVersionUID = 1L;

    private final String id;
    private final RunEnd stop;

    private String[] message = {};
    private Location line;

    /** The id is the class that was selected, a space, and the test's name. */
    public FailedTest(String id, RunEnd stop) {
        this.id = id;
        this.stop = stop;
    }

    public FailedTest(String id, Throwable thrown, Program program) {
        this(id, RunEnd.by(thrown, program));
        this.message = FailureMessage.linesOf(thrown).toArray(new String[0]);
        this.line = program.locateInTest(thrown.getStackTrace()).orElse(null);
    }

    public String className() {
        return id.substring(0, id.indexOf(' '));
    }

    /** Returns a name such as {@code GameTest.moves}. */
    public String name() {
        return id.substring(id.indexOf(' ') + 1);
    }

    public boolean isAmong(List<FailedTest> tests) {
        return tests.stream().anyMatch(other -> other.id.equals(id));
    }

    public EndKind ending() {
        return stop.ending();
    }

    /** Tells whether the tests after it were not run. One that timed out is still running, and would spoil them. */
    public boolean endedItsRound() {
        return ending() != EndKind.CRASHED && ending() != EndKind.OVERFLOWED
                || stop.exception().contains("execution timed out after");
    }

    /** Returns the lines of what was thrown, safe to print. */
    public List<String> message() {
        return List.of(message);
    }

    /** Returns the test's line, and then the line in the solution if it came from there. */
    public List<Location> locations() {
        Map<String, Location> places = new LinkedHashMap<>();
        Stream.concat(Stream.ofNullable(line), stop.location().stream())
                .forEach(place -> places.putIfAbsent(place.fileAndLine(), place));
        return List.copyOf(places.values());
    }
}
