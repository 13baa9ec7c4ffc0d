package bridge.check.causes;

import bridge.check.finding.Detail;
import bridge.check.finding.Location;
import bridge.check.mistakes.Blank;
import bridge.check.mistakes.MistakePattern;
import bridge.check.mistakes.Suspect;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A version of the solution, with the lines of the original that were blamed on the way to it. It never changes. */
final class Repair {

    final Version version;
    final List<Detail> lines = new ArrayList<>();
    final List<Text> hints = new ArrayList<>();
    /** The kind of the mistake that it last repaired. */
    Class<? extends MistakePattern> kind;

    private final RepairTrials trials;

    Repair(Version version, RepairTrials trials) {
        this.version = version;
        this.trials = trials;
    }

    /** Repairs suspects of this version, which are of one kind. Returns nothing if that does not compile. */
    Optional<Repair> then(List<Suspect> suspects, Map<Blank, String> words) {
        return changing(suspects, words).map(next -> {
            suspects.forEach(suspect -> next.blame(Detail.Kind.CAUSE, inTheOriginal(suspect.place), suspect.hint()));
            return next;
        });
    }

    /** As {@link #then}, for a suspect whose place and hint the failed game knows better. */
    Optional<Repair> thenAt(Suspect suspect, Map<Blank, String> words, Map.Entry<Location, Text> blamed) {
        return changing(List.of(suspect), words)
                .map(next -> next.blame(Detail.Kind.CAUSE, inTheOriginal(blamed.getKey()), blamed.getValue()));
    }

    /** As {@link #then}, for a change that helps only together with the next. */
    Optional<Repair> preparing(Suspect suspect, Map<Blank, String> words) {
        return changing(List.of(suspect), words)
                .map(next -> next.blame(Detail.Kind.ALSO_CHANGE, inTheOriginal(suspect.place), suspect.hint()));
    }

    private Optional<Repair> changing(List<Suspect> suspects, Map<Blank, String> words) {
        List<SourceFile> files = version.files.stream().map(file -> file.with(suspects.stream()
                .filter(suspect -> suspect.place.file().equals(file.path)).flatMap(suspect -> suspect.repair(words))
                .collect(Collectors.toList()))).collect(Collectors.toList());
        return trials.versionOf(files).map(changed -> {
            Repair next = new Repair(changed, trials);
            next.lines.addAll(lines);
            next.hints.addAll(hints);
            next.kind = suspects.get(0).kind;
            return next;
        });
    }

    private Repair blame(Detail.Kind label, Location place, Text hint) {
        lines.removeIf(line -> line.place().orElseThrow().fileAndLine().equals(place.fileAndLine()));
        lines.add(label.of(place));
        lines.sort(Comparator.comparing(line -> !line.is(Detail.Kind.CAUSE)));
        hints.add(hint);
        return this;
    }

    private Location inTheOriginal(Location place) {
        int at = IntStream.range(0, version.files.size())
                .filter(file -> version.files.get(file).path.equals(place.file())).findFirst().orElseThrow();
        SourceFile original = trials.start().version.files.get(at);
        long line = new LineDiff(original.text, version.files.get(at).text).oldLineOf(place.line());
        return Location.quoting(place.file(), line, original.line(line).strip());
    }
}
