package bridge.check;

import bridge.check.finding.CheckId;
import bridge.check.finding.Findings;
import bridge.check.finding.Patch;
import bridge.check.finding.Status;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Patches sources round after round, since each patch is for the code as it was checked. It writes no file. */
final class Mending {
    private static final int MOST_ROUNDS = 20;
    private static final Text FIRST = new Text("Round 1: checking the solution", "1회차: 풀이를 검사합니다");
    private static final Text NEXT = new Text("Round {0}: checking again with the patch for {1}",
            "{0}회차: {1} 패치를 적용하고 다시 검사합니다");
    private static final Text MENDED = new Text("  Mended so far: {0}", "  지금까지 고친 검사: {0}");
    private static final Text BACKED_OUT = new Text("--fix backed out the patch for {0}, because it made {1} fail.",
            "{0} 패치는 적용하면 {1} 검사가 실패해서 --fix가 되돌렸습니다.");
    private static final Text LEFT_OUT = new Text(
            "--fix left out the patch for {0}, because it did not fit with the others within {1} rounds.",
            "{0} 패치는 {1}회차 안에 다른 패치와 함께 적용하지 못해 --fix가 제외했습니다.");

    Round start;
    /** The version for which no patch is left. */
    Round end;
    private final Function<List<SourceFile>, Findings> examination;
    private final Consumer<Text> progress;
    private final Map<CheckId, Text> backedOut = new EnumMap<>(CheckId.class);
    private int rounds = 1;

    Mending(Function<List<SourceFile>, Findings> examination, Consumer<Text> progress) {
        this.examination = examination;
        this.progress = progress;
    }

    void mend(List<SourceFile> sources) {
        progress.accept(FIRST);
        start = checked(sources);
        end = toTheEnd(start);
    }

    /** Tells why each patch of the first or the last report has not been applied. */
    Stream<Text> whyPatchesAreLeft() {
        return Stream.of(start, end).flatMap(round -> round.unmendedIn(end).stream())
                .map(check -> backedOut.getOrDefault(check, LEFT_OUT.with(check.id(), MOST_ROUNDS))).distinct();
    }

    // One patch may take the ground from under another. Then the other is tried first.
    private Round toTheEnd(Round round) {
        List<Round> ends = new ArrayList<>();
        for (Map.Entry<Patch, List<CheckId>> patch : round.patches()) {
            if (rounds < MOST_ROUNDS
                    && ends.stream().noneMatch(last -> backedOut.keySet().containsAll(round.unmendedIn(last)))) {
                after(round, patch.getKey(), patch.getValue()).map(this::toTheEnd).ifPresent(ends::add);
            }
        }
        return ends.stream().min(Comparator.comparing(last -> round.unmendedIn(last).size())).orElse(round);
    }

    private Optional<Round> after(Round round, Patch patch, List<CheckId> checks) {
        progress.accept(NEXT.with(++rounds, CheckId.idsOf(checks)));
        Round next = checked(round.sources.stream().map(file -> file.after(patch)).collect(Collectors.toList()));
        if (round.harmedIn(next).isEmpty()) {
            tellWhatIsMendedIn(next);
            return Optional.of(next);
        }
        Text reason = BACKED_OUT.with(CheckId.idsOf(checks), CheckId.idsOf(round.harmedIn(next)));
        checks.forEach(check -> backedOut.put(check, reason));
        return Optional.empty();
    }

    private Round checked(List<SourceFile> sources) {
        return new Round(sources, examination.apply(sources));
    }

    private void tellWhatIsMendedIn(Round round) {
        Set<CheckId> mended = start.findings.with(Status.FAIL);
        mended.retainAll(round.findings.with(Status.PASS));
        if (!mended.isEmpty()) {
            progress.accept(MENDED.with(CheckId.idsOf(mended)));
        }
    }
}
