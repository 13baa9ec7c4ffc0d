package bridge.check.recording;

import bridge.check.finding.Location;
import bridge.text.Text;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** A test that threw, or that ended its round. */
public final class FailedTest implements Serializable {

    private static final long serialVersionUID = 1L;

    /** JUnit's own id, by which it can run this test alone. */
    public String uniqueId;
    /** How this run of a parameterized test is called, or nothing. */
    public String parameters = "";
    /** What it looked for in vain, if that is how it failed. */
    public String notFound;
    public boolean isMarkedTwice;
    public boolean readLeftovers;
    /** What the run shows for certain, or null. */
    public Text hint;
    /** The static fields that had changed before it began, in a round that watches them. */
    public final ArrayList<String> changedFields = new ArrayList<>();

    /** The members that its hint is about, by names such as {@code GameTest.lanes}. */
    public final ArrayList<String> blamed = new ArrayList<>();
    /** Other lines that its hint is about. */
    public final ArrayList<Location> causes = new ArrayList<>();
    /** The round in which it failed: its classes in their order, and its number. */
    public final ArrayList<String> order = new ArrayList<>();
    public int round;
    /** How many numbers the tests before it had drawn from {@code Randoms} in that round. */
    public int drawsBefore;
    public final RunEnd stop;
    private final String id;

    private String[] message = {};
    private Location[] lines = {};

    /** The id is the class that was selected, a space, and the test's name. */
    public FailedTest(String id, RunEnd stop) {
        this.id = id;
        this.stop = stop;
    }

    public FailedTest(String id, Throwable thrown, Program program) {
        this(id, RunEnd.by(thrown, program));
        this.message = FailureMessage.linesOf(thrown).toArray(new String[0]);
        this.notFound = FailureMessage.notFoundIn(String.valueOf(thrown.getMessage())).orElse(null);
        this.lines = program.locateInTest(id.replaceFirst(".*\\.", ""), thrown.getStackTrace())
                .toArray(Location[]::new);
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
        Stream.concat(Stream.of(lines), stop.location().stream().filter(place -> !place.file().startsWith("src/test/")
                || lines.length == 0))
                .forEach(place -> places.putIfAbsent(place.fileAndLine(), place));
        return List.copyOf(places.values());
    }
}
