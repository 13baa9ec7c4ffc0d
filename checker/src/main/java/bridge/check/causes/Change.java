package bridge.check.causes;

import bridge.check.finding.Location;
import bridge.check.mistakes.MistakePattern;
import bridge.check.mistakes.Suspect;
import bridge.check.recording.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Map;

/** One step of a repair: what it blames, and the hint that asks for the same. */
final class Change {
    final Location place;
    final Text hint;
    /** Two changes of one kind mend the same mistake. It is the pattern, with what tells its mistakes apart. */
    final Map.Entry<Class<? extends MistakePattern>, String> kind;
    /** The solution just before it and just after it. */
    List<Version> versions;

    Change(Suspect suspect) {
        this(suspect, suspect.place, suspect.hint(), "");
    }

    Change(Suspect suspect, Location place, Text hint, String variant) {
        this.place = place;
        this.hint = hint;
        this.kind = Map.entry(suspect.kind, variant);
    }

    /** Tells whether it makes any of the games go differently. */
    boolean showsIn(List<Script> scripts) {
        return scripts.stream().anyMatch(script -> versions.stream().map(version -> version.shownGames.play(script))
                .map(game -> List.of(game.transcript().out(), game.transcript().err(), game.outcome.typed(),
                        game.outcome.ending(), game.outcome.stop().exception())).distinct().count() > 1);
    }
}
