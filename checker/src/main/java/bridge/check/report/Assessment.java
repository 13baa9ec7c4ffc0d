package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Status;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Sorts the failures of one solution into mistakes and advice, in the order in which to fix them. */
final class Assessment {

    private static final Comparator<CheckId> URGENCY =
            Comparator.comparing((CheckId check) -> check.missingPart().isEmpty())
            .thenComparing(check -> !check.comesFirst());

    private final Findings findings;

    Assessment(Findings findings) {
        this.findings = findings;
    }

    Verdict verdict() {
        return Stream.of(Verdict.values()).filter(verdict -> verdict.fits.test(this)).findFirst().orElseThrow();
    }

    boolean allowsSubmitting() {
        return findings.allowSubmitting();
    }

    boolean threatensZero() {
        return printsInWrongForm() || findings.failed(CheckId.RELIABLE_TESTS);
    }

    boolean printsInWrongForm() {
        return findings.with(Status.FAIL, true).stream().map(findings::of).anyMatch(Finding::isInWrongForm);
    }

    boolean scoresZero() {
        return findings.scoreZero();
    }

    /** Returns the failed required checks by the mistakes behind them, with those that score zero first. */
    List<Mistake> mistakes() {
        List<Mistake> mistakes = new ArrayList<>();
        Stream.of(CheckId.values()).filter(this::isMistake)
                .sorted(Comparator.comparing((CheckId check) -> check == CheckId.COURSE_TESTS).thenComparing(URGENCY))
                .forEach(check -> findings.of(check).parts().forEach(part -> file(check, part, mistakes)));
        mistakes.sort(Comparator.comparing((Mistake mistake) -> !mistake.scoresZero())
                .thenComparing(mistake -> mistake.lead() == CheckId.ALL_TESTS));
        return withExplanationsFirst(mistakes);
    }

    // A block with only the general next step is as urgent as before, so the one that explains it moves up.
    private static List<Mistake> withExplanationsFirst(List<Mistake> mistakes) {
        return mistakes.stream().flatMap(mistake -> Stream.concat(
                        mistakes.stream().filter(mistake::isExplainedBy).limit(1), Stream.of(mistake)))
                .distinct().collect(Collectors.toList());
    }

    private static void file(CheckId check, Finding failure, List<Mistake> mistakes) {
        mistakes.stream().filter(mistake -> mistake.explains(check, failure)).findFirst().ifPresentOrElse(
                mistake -> mistake.add(check, failure), () -> mistakes.add(new Mistake(check, failure)));
    }

    private boolean isMistake(CheckId check) {
        return findings.failed(check) && (check.isRequired() || findings.of(check).scoresZero());
    }

    /** Returns the failed advice that the assignment asks for. */
    List<CheckId> advice() {
        return findings.with(Status.FAIL, false).stream().filter(check -> check.isAskedFor() && !isMistake(check))
                .sorted(URGENCY).collect(Collectors.toList());
    }

    /** Returns what keeps it from a safe pass. What is still to do counts once nothing required fails. */
    List<CheckId> toFix() {
        Stream<CheckId> first = mistakes().stream().flatMap(Mistake::checks).distinct();
        if (allowsSubmitting()) {
            first = missingParts().stream();
        }
        return Stream.concat(first, Stream.of(CheckId.RELIABLE_TESTS).filter(findings::failed))
                .collect(Collectors.toList());
    }

    List<CheckId> missingParts() {
        return advice().stream().filter(check -> check.missingPart().isPresent()).collect(Collectors.toList());
    }

    List<CheckId> adviceBeyond() {
        return findings.with(Status.FAIL, false).stream().filter(check -> !check.isAskedFor())
                .collect(Collectors.toList());
    }
}
