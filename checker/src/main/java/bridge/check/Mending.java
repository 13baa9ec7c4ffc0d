package bridge.check;

import bridge.check.finding.Findings;
import bridge.check.finding.Patch;
import bridge.check.solution.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Sources with their findings, which it patches round after round. It writes no file. */
final class Mending {
    private static final int MOST_ROUNDS = 20;

    final List<SourceFile> sources;
    final Findings findings;
    private final Function<List<SourceFile>, Findings> examination;

    Mending(List<SourceFile> sources, Function<List<SourceFile>, Findings> examination) {
        this.sources = sources;
        this.findings = examination.apply(sources);
        this.examination = examination;
    }

    /** Returns the version for which no patch is left. */
    Mending toTheEnd() {
        return after(MOST_ROUNDS);
    }

    private Mending after(int rounds) {
        if (rounds == 0) {
            return this;
        }
        return next().map(mended -> mended.after(rounds - 1)).orElse(this);
    }

    // Each patch is for the code as it was checked, so a round applies one. One that loses a check is backed out.
    private Optional<Mending> next() {
        Set<String> tried = new HashSet<>();
        return findings.patches().filter(Patch::canBeApplied).filter(patch -> tried.add(patch.diff))
                .collect(Collectors.toList()).stream().map(this::with).filter(this::losesNothingIn).findFirst();
    }

    private Mending with(Patch patch) {
        return new Mending(sources.stream().map(file -> file.after(patch)).collect(Collectors.toList()), examination);
    }

    private boolean losesNothingIn(Mending next) {
        return findings.lostIn(next.findings).isEmpty() && (findings.scoreZero() || !next.findings.scoreZero());
    }
}
