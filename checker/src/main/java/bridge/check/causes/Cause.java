package bridge.check.causes;

import bridge.check.finding.Detail;
import bridge.check.finding.Location;
import bridge.check.mistakes.ReadWithoutLoop;
import bridge.check.mistakes.Suspect;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** The lines whose repair got a failed game past its fault. Each hint tells a learner to make that same repair. */
public final class Cause {

    private static final Text ALSO = new Text("At the line to change too: {0}", "함께 수정할 줄: {0}");

    public final List<Suspect> repair = new ArrayList<>();
    public final List<Detail> evidence = new ArrayList<>();
    public final List<Text> hints = new ArrayList<>();

    /** Several suspects are each a mistake of the same kind, and none can stay. */
    Cause(List<Suspect> suspects) {
        Set<String> lines = new HashSet<>();
        repair.addAll(suspects);
        suspects.stream().map(suspect -> suspect.place).filter(place -> lines.add(place.fileAndLine()))
                .forEach(place -> evidence.add(Detail.Kind.CAUSE.of(place)));
        hints.add(suspects.get(0).hint());
    }

    /** Adds a change without which the repair does not work. */
    Cause needing(Suspect other) {
        repair.add(other);
        evidence.add(Detail.Kind.ALSO_CHANGE.of(other.place));
        hints.add(ALSO.with(other.hint()));
        return this;
    }

    /** Adds another mistake that the same game shows. */
    void besides(Optional<Location> place, Text hint) {
        place.map(Detail.Kind.AT::of).ifPresent(at -> evidence.add(0, at));
        hints.add(hint);
    }

    boolean addsALoop() {
        return repair.get(0).kind == ReadWithoutLoop.class;
    }
}
