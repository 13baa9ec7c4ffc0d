package bridge.check.causes;

import bridge.check.finding.Detail;
import bridge.check.finding.Location;
import bridge.check.mistakes.Suspect;
import bridge.check.rewriting.Blank;
import bridge.check.solution.LineDiff;
import bridge.check.solution.SourceFile;
import bridge.check.solution.Tokens;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** A version of the solution, with the lines of the original that were blamed on the way to it. It never changes. */
final class Repair {

    final Version version;
    final List<Detail> lines = new ArrayList<>();
    final List<Change> changes = new ArrayList<>();
    /** Whether each change keeps all that it does not mend. If not, it proves a cause but is no patch. */
    boolean isSafe = true;

    /** The lines that its last change blamed. */
    private final List<Detail> latest = new ArrayList<>();
    private final RepairTrials trials;

    Repair(Version version, RepairTrials trials) {
        this.version = version;
        this.trials = trials;
    }

    /**
     * Repairs suspects of this version, which are of one kind. Returns nothing if that loses a comment or does not
     * compile.
     */
    Optional<Repair> then(List<Suspect> suspects, Map<Blank, String> words) {
        return changing(suspects, words).map(next -> {
            suspects.forEach(suspect -> blame(new Change(suspect), next));
            return next;
        });
    }

    /** As {@link #then}, where the failed game knows the place and the hint better. */
    Optional<Repair> thenAt(List<Suspect> suspects, Map<Blank, String> words, Change blamed) {
        return changing(suspects, words).map(next -> blame(blamed, next));
    }

    /** Returns it as a change that helps only together with the next. */
    Repair asPreparation() {
        Repair prepared = leadingTo(version, isSafe);
        prepared.lines.replaceAll(line -> {
            if (latest.contains(line)) {
                return Detail.Kind.ALSO_CHANGE.of(line.place().orElseThrow());
            }
            return line;
        });
        return prepared;
    }

    Repair safeOnlyIf(boolean keepsTheRest) {
        return leadingTo(version, isSafe && keepsTheRest);
    }

    /** Tells whether both last repaired the same kind of mistake. */
    boolean endsLike(Repair other) {
        return changes.get(changes.size() - 1).kind.equals(other.changes.get(other.changes.size() - 1).kind);
    }

    private Optional<Repair> changing(List<Suspect> suspects, Map<Blank, String> words) {
        List<SourceFile> files = version.files.stream().map(file -> file.with(suspects.stream()
                .filter(suspect -> suspect.place.file().equals(file.path)).flatMap(suspect -> suspect.repair(words))
                .collect(Collectors.toList()))).collect(Collectors.toList());
        if (!commentsIn(files).containsAll(commentsIn(version.files))) {
            return Optional.empty();
        }
        boolean staysSafe = isSafe && suspects.stream().allMatch(suspect -> suspect.isSafe);
        return trials.versionOf(files).map(changed -> leadingTo(changed, staysSafe));
    }

    private Repair leadingTo(Version changed, boolean safe) {
        Repair next = new Repair(changed, trials);
        next.lines.addAll(lines);
        next.changes.addAll(changes);
        next.isSafe = safe;
        return next;
    }

    // A comment that moves to another depth is still the same.
    private static Set<String> commentsIn(List<SourceFile> files) {
        return files.stream().flatMap(file -> Tokens.commentsIn(file.text).stream()).flatMap(String::lines)
                .map(String::strip).collect(Collectors.toSet());
    }

    private Repair blame(Change change, Repair next) {
        Location place = inTheOriginal(change.place);
        next.noteCause(Detail.Kind.CAUSE.of(place), place.fileAndLine());
        change.versions = List.of(version, next.version);
        next.changes.add(change);
        return next;
    }

    // A line that is a cause already stays one, whatever else is changed in it.
    private void noteCause(Detail cause, String fileAndLine) {
        Predicate<Detail> isThere = line -> line.place().orElseThrow().fileAndLine().equals(fileAndLine);
        if (lines.stream().filter(isThere).noneMatch(line -> line.is(Detail.Kind.CAUSE))) {
            latest.add(cause);
            lines.removeIf(isThere);
            lines.add(cause);
            lines.sort(Comparator.comparing(line -> !line.is(Detail.Kind.CAUSE)));
        }
    }

    // What happens in a method that an earlier step added is blamed on the learner's line that calls it.
    private Location inTheOriginal(Location place) {
        Location own = place.withCallers().filter(each -> !diffAt(each).isAdded(each.line())).findFirst().orElse(place);
        long line = diffAt(own).oldLineOf(own.line());
        return Location.quoting(own.file(), line, fileAt(own, trials.start().version).line(line).strip());
    }

    private LineDiff diffAt(Location place) {
        return new LineDiff(fileAt(place, trials.start().version).text, fileAt(place, version).text);
    }

    private static SourceFile fileAt(Location place, Version version) {
        return version.files.stream().filter(file -> file.path.equals(place.file())).findFirst().orElseThrow();
    }
}
