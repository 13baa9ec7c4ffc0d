package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One mistake: the failure whose evidence shows it best, and the other failures that come from it. */
final class Mistake {

    private final List<Map.Entry<CheckId, Finding>> failures = new ArrayList<>();

    Mistake(CheckId lead, Finding finding) {
        add(lead, finding);
    }

    void add(CheckId check, Finding finding) {
        failures.add(Map.entry(check, finding));
    }

    CheckId lead() {
        return failures.get(0).getKey();
    }

    Finding finding() {
        return failures.get(0).getValue();
    }

    Stream<CheckId> checks() {
        return failures.stream().map(Map.Entry::getKey);
    }

    boolean scoresZero() {
        return failures.stream().anyMatch(failure -> failure.getValue().scoresZero());
    }

    /** Failures are one mistake if they have one cause. A test of the course's also goes with a failure on its line. */
    boolean explains(CheckId check, Finding other) {
        return hasTheCauseOf(other) || check == CheckId.COURSE_TESTS
                && failures.stream().anyMatch(own -> explainsTest(own.getKey(), own.getValue(), other));
    }

    Stream<Text> hints() {
        return failures.stream().flatMap(failure -> failure.getValue().hints().stream()).distinct();
    }

    List<Detail> otherChecks() {
        return failures.stream().skip(1).map(failure -> briefly(failure.getKey(), failure.getValue()))
                .map(Detail.Kind.ALSO_FAILS::of).collect(Collectors.toList());
    }

    private boolean hasTheCauseOf(Finding other) {
        return !causesOf(other).isEmpty() && causesOf(finding()).containsAll(causesOf(other));
    }

    // A test with a cause or a hint of its own has met something else than the plainer game, even on the same line.
    private static boolean explainsTest(CheckId own, Finding plainer, Finding test) {
        if (own == CheckId.PROVIDED_CLASSES && test.locations().isEmpty() && test.replay().isEmpty()) {
            return true;
        }
        boolean sameHint = test.replay().isEmpty()
                || test.hints().stream().limit(1).allMatch(plainer.hints()::contains);
        return (own.judgesTheGame() || own.comesFirst()) && sameHint && causesOf(test).isEmpty()
                && !Collections.disjoint(placesOf(test), placesOf(plainer));
    }

    // What the lead's message has said is not said again.
    private Text briefly(CheckId check, Finding other) {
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
