package bridge.check.report;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Location;
import bridge.text.Language;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One mistake: the check whose evidence shows it best, and the other checks that it fails. */
final class Block {

    private static final Text ALSO = new Text("  also      {0}  {1}", "  함께 실패 {0}  {1}");
    private static final Text ELSEWHERE = Text.literal("            {0}");

    final List<Check> checks = new ArrayList<>();

    private final Findings findings;

    Block(Check lead, Findings findings) {
        this.findings = findings;
        checks.add(lead);
    }

    Check lead() {
        return checks.get(0);
    }

    Finding finding() {
        return findings.of(lead());
    }

    boolean scoresZero() {
        return checks.stream().map(findings::of).anyMatch(Finding::scoresZero);
    }

    /** Failures are one mistake if they have one hint. The course's tests also go with a failure on the same line. */
    boolean explains(Check check) {
        Finding other = findings.of(check);
        boolean sameHint = other.hints().stream().limit(1).anyMatch(hint -> hasHint(finding(), hint));
        return sameHint || check == Check.COURSE_TESTS && checks.stream().anyMatch(own -> explainsTest(own, other));
    }

    List<Text> evidence() {
        List<Text> lines = new ArrayList<>(Evidence.brief(finding().withHints(List.of())));
        Set<String> cited = placesOf(finding()).collect(Collectors.toCollection(HashSet::new));
        checks.stream().skip(1).forEach(check -> lines.addAll(also(check, cited)));
        Map<String, Text> hints = new LinkedHashMap<>();
        checks.stream().flatMap(check -> Evidence.hints(findings.of(check)).stream())
                .forEach(hint -> hints.putIfAbsent(hint.in(Language.ENGLISH), hint));
        lines.addAll(hints.values());
        return lines;
    }

    private boolean explainsTest(Check own, Finding test) {
        if (own == Check.PROVIDED_CLASSES && test.locations().isEmpty() && test.replay().isEmpty()) {
            return true;
        }
        if (own == Check.BRIDGE_MAKER) {
            return test.message().in(Language.ENGLISH).startsWith("다리_생성_테스트");
        }
        return sharesALine(own, test);
    }

    // A test with a hint of its own has met something else than the plainer game, even on the same line.
    private boolean sharesALine(Check own, Finding test) {
        boolean ownHint = test.replay().isPresent() && !test.hints().isEmpty();
        boolean aboutShapeOrPlay = findings.of(own).replay().isPresent()
                || own == Check.PROVIDED_CLASSES || own == Check.NO_EXIT;
        return !ownHint && aboutShapeOrPlay
                && placesOf(test).anyMatch(placesOf(findings.of(own)).collect(Collectors.toSet())::contains);
    }

    private List<Text> also(Check check, Set<String> cited) {
        Finding finding = findings.of(check);
        List<Text> lines = new ArrayList<>(List.of(briefly(ALSO.with(check.id(), finding.message()))));
        finding.locations().stream().limit(1).filter(place -> check != Check.COURSE_TESTS)
                .filter(place -> cited.add(place.fileAndLine()))
                .forEach(place -> lines.add(ELSEWHERE.with(place.described())));
        return lines;
    }

    // What the lead's message has said is not said again.
    private Text briefly(Text message) {
        return new Text(without(message, Language.ENGLISH), without(message, Language.KOREAN));
    }

    private String without(Text message, Language language) {
        String said = Pattern.quote(finding().message().in(language));
        return message.in(language).replaceFirst("(  |: )" + said + "$", "");
    }

    private static boolean hasHint(Finding finding, Text hint) {
        return finding.hints().stream().anyMatch(own -> own.in(Language.ENGLISH).equals(hint.in(Language.ENGLISH)));
    }

    private static Stream<String> placesOf(Finding finding) {
        return finding.locations().stream().map(Location::fileAndLine);
    }
}
