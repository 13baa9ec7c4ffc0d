package bridge.check.result;

import bridge.text.Text;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** What one check found: a result, a one-line message, and the evidence. */
public final class Finding implements Serializable {

    private static final long serialVersionUID = 1L;
    private static final Text AFTER = new Text("Not judged until {0} passes", "{0} 검사를 통과해야 판정할 수 있습니다");

    private final Result result;
    private final Text[] lines;
    private final Location[] locations;

    // Set only on a fresh copy, so a finding never changes.
    private Text[] hints = {};
    private Replay replay;
    private boolean scoresZero;

    private Finding(Result result, List<Text> lines, List<Location> locations) {
        this.result = result;
        this.lines = lines.toArray(new Text[0]);
        this.locations = locations.toArray(new Location[0]);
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
        Finding copy = copy();
        copy.hints = likelyCauses.toArray(new Text[0]);
        return copy;
    }

    public Finding withLastHint(Text hint) {
        List<Text> more = new ArrayList<>(hints());
        more.add(hint);
        return withHints(more);
    }

    public Finding withReplay(Replay how) {
        Finding copy = copy();
        copy.replay = how;
        return copy;
    }

    /** Marks it as certain that the course's own build fails. A limit of the checker never is. */
    public Finding scoringZero() {
        Finding copy = copy();
        copy.scoresZero = true;
        return copy;
    }

    public boolean scoresZero() {
        return scoresZero;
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

    private Finding copy() {
        Finding copy = new Finding(result, List.of(lines), locations());
        copy.hints = hints;
        copy.replay = replay;
        copy.scoresZero = scoresZero;
        return copy;
    }
}
