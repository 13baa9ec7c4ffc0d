package bridge.check.finding;

import bridge.text.Text;
import java.io.Serializable;
import java.util.List;
import java.util.Objects;
import java.util.Optional;

/** What helps a learner with a failure: hints, a way to see it again, and a patch. It never changes. */
public final class Remedy implements Serializable {
    static final Remedy NONE = new Remedy(List.of(), null, null, null);
    private static final long serialVersionUID = 1L;

    private final Text[] hints;
    /** The check's own hint, which holds for any of its failures. */
    private final Text nextStep;
    private final Replay replay;
    private final Patch patch;

    private Remedy(List<Text> hints, Text nextStep, Replay replay, Patch patch) {
        this.hints = hints.toArray(new Text[0]);
        this.nextStep = nextStep;
        this.replay = replay;
        this.patch = patch;
    }

    /** Returns the hints on what was seen, or else the check's own. */
    public List<Text> hints() {
        if (hints.length == 0 && nextStep != null) {
            return List.of(nextStep);
        }
        return particularHints();
    }

    public List<Text> particularHints() {
        return List.of(hints);
    }

    public Optional<Replay> replay() {
        return Optional.ofNullable(replay);
    }

    public Optional<Patch> patch() {
        return Optional.ofNullable(patch);
    }

    public Remedy withHints(List<Text> others) {
        return new Remedy(others, nextStep, replay, patch);
    }

    /** One that it has already stays. */
    public Remedy withNextStep(Text general) {
        return new Remedy(particularHints(), Objects.requireNonNullElse(nextStep, general), replay, patch);
    }

    public Remedy withReplay(Replay how) {
        return new Remedy(particularHints(), nextStep, how, patch);
    }

    /** It still tells that there was a replay. */
    public Remedy withoutReplayedGame() {
        return withReplay(replay().map(game -> new Replay("")).orElse(null));
    }

    public Remedy withPatch(Optional<Patch> repair) {
        return new Remedy(particularHints(), nextStep, replay, repair.orElse(null));
    }
}
