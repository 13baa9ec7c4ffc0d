package bridge.check.mistakes;

import bridge.check.finding.Location;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The suspects of one solution. */
public final class Suspects {

    private final List<Suspect> all;

    public Suspects(List<Suspect> all) {
        this.all = all;
    }

    public List<Suspect> of(Class<? extends MistakePattern> kind) {
        return all.stream().filter(suspect -> suspect.kind == kind).collect(Collectors.toList());
    }

    /** Returns those that hold a place or one of its callers, from the inside out. */
    public Stream<Suspect> along(Optional<Location> place, Class<? extends MistakePattern> kind) {
        List<Suspect> suspects = of(kind);
        return place.stream().flatMap(Location::withCallers)
                .flatMap(frame -> suspects.stream().filter(suspect -> suspect.lines.covers(frame))).distinct();
    }
}
