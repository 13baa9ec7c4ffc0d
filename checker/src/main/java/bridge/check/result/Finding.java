package bridge.check.result;

import bridge.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** What one check found: a result, a one-line message, and the evidence. */
public final class Finding implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final Text AFTER = new Text("Not judged until {0} passes", "{0} 검사를 통과해야 판정할 수 있습니다");

    private final Result result;
    private final Text[] lines;
    private final Location[] locations;
    private final Text[] hints;
    private final Replay replay;

    private Finding(Result result, List<Text> lines, List<Location> locations) {
        this(result, lines, locations, List.of(), null);
    }

    private Finding(Result result, List<Text> lines, List<Location> locations, List<Text> hints, Replay replay) {
        this.result = result;
        this.lines = lines.toArray(new Text[0]);
        this.locations = locations.toArray(new Location[0]);
        this.hints = hints.toArray(new Text[0]);
        this.replay = replay;
    }

    public static Finding pass(Check check) {
        return new Finding(Result.PASS, List.of(check.whenPassed()), List.of());
    }

    public static Finding fail(Text message) {
        return fail(List.of(message), List.of());
    }

    /** The first line is the message, and the others are its details. */
    public static Finding fail(List<Text> lines, List<Location> locations) {
        return new Finding(Result.FAIL, lines, locations);
    }

    /** Fails if there is any place where the rule is broken. */
    public static Finding ofRule(Check check, Text whenBroken, List<Location> broken) {
        if (broken.isEmpty()) {
            return pass(check);
        }
        return fail(List.of(whenBroken), broken);
    }

    public static Finding skip(Text reason) {
        return new Finding(Result.SKIPPED, List.of(reason), List.of());
    }

    public static Finding skipUntil(Check failed) {
        return skip(AFTER.with(failed.id()));
    }

    public Finding withHints(List<Text> likelyCauses) {
        return new Finding(result, List.of(lines), locations(), likelyCauses, replay);
    }

    public Finding withReplay(Replay how) {
        return new Finding(result, List.of(lines), locations(), hints(), how);
    }

    public Result result() {
        return result;
    }

    public Text message() {
        return lines[0];
    }

    public List<Text> details() {
        return List.of(lines).subList(1, lines.length);
    }

    public List<Location> locations() {
        return List.of(locations);
    }

    public List<Text> hints() {
        return List.of(hints);
    }

    public Optional<Replay> replay() {
        return Optional.ofNullable(replay);
    }
}
