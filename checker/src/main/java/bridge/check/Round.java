package bridge.check;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Patch;
import bridge.check.finding.Status;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One version of the sources in a run of {@code --fix}, with its findings. */
final class Round {
    final List<SourceFile> sources;
    final Findings findings;

    Round(List<SourceFile> sources, Findings findings) {
        this.sources = sources;
        this.findings = findings;
    }

    /** Returns each patch that can be written, with the checks that show it. The one for most checks comes first. */
    List<Map.Entry<Patch, List<CheckId>>> patches() {
        Map<Patch, List<CheckId>> checks = new LinkedHashMap<>();
        findings.with(Status.FAIL).forEach(check -> patched(check).forEach(part -> checks
                .computeIfAbsent(part.remedy().patch().orElseThrow(), first -> new ArrayList<>()).add(check)));
        return checks.entrySet().stream().sorted(Comparator.comparing(patch -> -patch.getValue().size()))
                .collect(Collectors.toList());
    }

    /** Returns the checks that show a patch here, and whose failing game goes just the same in a later round. */
    List<CheckId> unmendedIn(Round later) {
        return findings.with(Status.FAIL).stream().filter(check -> patched(check).map(Round::gameOf)
                        .anyMatch(game -> later.findings.of(check).parts().stream().map(Round::gameOf)
                                .anyMatch(game::equals)))
                .collect(Collectors.toList());
    }

    /** Returns the required checks that no longer pass, and any that newly scores zero. Advice holds nothing up. */
    List<CheckId> harmedIn(Round later) {
        return Stream.of(CheckId.values()).filter(later.findings::has)
                .filter(check -> check.isRequired() && findings.passed(check) && !later.findings.passed(check)
                        || !findings.scoreZero() && later.findings.of(check).scoresZero())
                .collect(Collectors.toList());
    }

    private Stream<Finding> patched(CheckId check) {
        return findings.of(check).parts().stream()
                .filter(part -> part.remedy().patch().filter(Patch::canBeApplied).isPresent());
    }

    private static Optional<List<Text>> gameOf(Finding failure) {
        return failure.remedy().replay().map(replay -> Detail.linesOf(replay.evidence()));
    }
}
