package bridge.check.report;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One mistake: the failure whose evidence shows it best, and the other failures that come from it. */
final class Mistake {

    private static final Set<CheckId> ON_VALID_INPUT =
            EnumSet.of(CheckId.EXAMPLES, CheckId.RETRY, CheckId.LAST_STEP, CheckId.LONGEST_BRIDGE);
    private static final Set<CheckId> OF_THE_COURSES_GAME = EnumSet.of(CheckId.BRIDGE_MAKER, CheckId.EXAMPLES);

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
        return hasTheCauseOf(other) || repeats(check, other) || check == CheckId.COURSE_TESTS
                && failures.stream().anyMatch(own -> explainsTest(own.getKey(), own.getValue(), other));
    }

    /** Tells whether it has only the general next step, and another block has a hint on a game that goes the same. */
    boolean isExplainedBy(Mistake other) {
        if (particularHints().count() > 0 || other.particularHints().count() == 0) {
            return false;
        }
        return lead() == CheckId.COURSE_TESTS && other.checks().anyMatch(OF_THE_COURSES_GAME::contains)
                || lead().judgesTheGame() && other.lead().judgesTheGame()
                && !Collections.disjoint(placesOf(finding()), placesOf(other.finding()));
    }

    /** A check's own hint is left out where another failure tells more. */
    Stream<Text> hints() {
        if (particularHints().count() == 0) {
            return finding().remedy().hints().stream();
        }
        return particularHints();
    }

    private Stream<Text> particularHints() {
        return failures.stream().flatMap(failure -> failure.getValue().remedy().particularHints().stream()).distinct();
    }

    List<Detail> otherChecks() {
        return failures.stream().skip(1).map(failure -> briefly(failure.getKey(), failure.getValue()))
                .map(Detail.Kind.ALSO_FAILS::of).collect(Collectors.toList());
    }

    private boolean hasTheCauseOf(Finding other) {
        return !causesOf(other).isEmpty() && causesOf(finding()).containsAll(causesOf(other));
    }

    // Games on valid input that go wrong at one line, for the same reason, show one mistake.
    private boolean repeats(CheckId check, Finding other) {
        return ON_VALID_INPUT.contains(check) && ON_VALID_INPUT.contains(lead()) && causesOf(other).isEmpty()
                && sharesTheFirstHint(other, finding()) && !Collections.disjoint(placesOf(other), placesOf(finding()));
    }

    private static boolean sharesTheFirstHint(Finding one, Finding other) {
        return one.remedy().particularHints().stream().limit(1).allMatch(other.remedy().hints()::contains);
    }

    // A test with a cause or a hint of its own has met something else than the plainer game, even on the same line.
    private static boolean explainsTest(CheckId own, Finding plainer, Finding test) {
        if (own == CheckId.PROVIDED_CLASSES && test.locations().isEmpty() && test.remedy().replay().isEmpty()) {
            return true;
        }
        boolean sameHint = test.remedy().replay().isEmpty()
                || sharesTheFirstHint(test, plainer);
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
