package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Location;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** One mistake: the check whose evidence shows it best, and the other checks that it fails. */
final class Mistake {

    final List<CheckId> checks = new ArrayList<>();

    private final Findings findings;

    Mistake(CheckId lead, Findings findings) {
        this.findings = findings;
        checks.add(lead);
    }

    CheckId lead() {
        return checks.get(0);
    }

    Finding finding() {
        return findings.of(lead());
    }

    boolean scoresZero() {
        return checks.stream().map(findings::of).anyMatch(Finding::scoresZero);
    }

    /** Failures are one mistake if they have one cause. The course's tests also go with a failure on the same line. */
    boolean explains(CheckId check) {
        Finding other = findings.of(check);
        return hasTheCauseOf(other)
                || check == CheckId.COURSE_TESTS && checks.stream().anyMatch(own -> explainsTest(own, other));
    }

    List<Detail> evidence() {
        List<Detail> lines = EvidenceLines.brief(finding().withHints(List.of()));
        checks.stream().skip(1).forEach(check -> lines.addAll(also(check)));
        checks.stream().flatMap(check -> findings.of(check).hints().stream()).distinct()
                .forEach(hint -> lines.add(Detail.Kind.HINT.of(hint)));
        return lines;
    }

    // A place that only the other failure has is another mistake, which needs its own game shown.
    private boolean hasTheCauseOf(Finding other) {
        return !causesOf(other).isEmpty() && causesOf(finding()).containsAll(causesOf(other))
                && placesOf(finding()).containsAll(placesOf(other));
    }

    // A test with a cause or a hint of its own has met something else than the plainer game, even on the same line.
    private boolean explainsTest(CheckId own, Finding test) {
        if (own == CheckId.PROVIDED_CLASSES && test.locations().isEmpty() && test.replay().isEmpty()) {
            return true;
        }
        Finding plainer = findings.of(own);
        boolean sameHint = test.replay().isEmpty()
                || test.hints().stream().limit(1).allMatch(plainer.hints()::contains);
        return (own.judgesTheGame() || own.comesFirst()) && sameHint && causesOf(test).isEmpty()
                && !Collections.disjoint(placesOf(test), placesOf(plainer));
    }

    // The further tests that fail are no part of this mistake, and keep their evidence.
    private List<Detail> also(CheckId check) {
        List<Detail> lines = new ArrayList<>(List.of(Detail.Kind.ALSO_FAILS.of(briefly(check))));
        findings.of(check).evidence().stream().dropWhile(next -> !next.is(Detail.Kind.TEST)).forEach(lines::add);
        return lines;
    }

    // What the lead's message has said is not said again.
    private Text briefly(CheckId check) {
        Finding other = findings.of(check);
        Text id = Text.literal(check.id());
        if (other.symptom().equals(finding().symptom())) {
            return other.subject().map(subject -> Text.join("  ", List.of(id, subject))).orElse(id);
        }
        return Text.join("  ", List.of(id, other.message()));
    }

    private static Set<Text> causesOf(Finding finding) {
        return finding.evidence().stream().filter(detail -> detail.is(Detail.Kind.CAUSE)).map(Detail::line)
                .collect(Collectors.toSet());
    }

    private static Set<String> placesOf(Finding finding) {
        return finding.locations().stream().map(Location::fileAndLine).collect(Collectors.toSet());
    }
}
