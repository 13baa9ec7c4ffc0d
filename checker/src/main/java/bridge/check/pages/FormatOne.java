package bridge.check.pages;

import bridge.check.finding.CheckId;
import bridge.check.report.Standing;
import bridge.check.report.Urgency;
import bridge.check.solution.Names;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads a page of format 1, whose mark has no fields. Its words are fixed here, as that format had them. */
final class FormatOne {
    private static final int REQUIRED_CHECKS = 26;
    private static final Pattern TITLE = Pattern.compile("(?m)^# (?:Bridge Crossing|다리 건너기 검사 결과): <code>(.*)</code>");
    private static final Pattern FAILED = Pattern.compile("(?m)^(?:## \\*\\*[^`]*`|  (?:also|함께 실패) +)([a-z-]+)");
    private static final Pattern SKIPPED = Pattern.compile("(?m)^\\*\\*(?:Skipped|보류):\\*\\* ([a-z, -]+)");
    private static final Pattern HINT = Pattern.compile("(?m)^> \\*\\*(?:Hint|힌트):\\*\\* (.*)");
    private static final List<Map.Entry<Urgency, String>> SIGNS = List.of(
            Map.entry(Urgency.ZERO, "this scores zero|실패해 0점입니다"),
            Map.entry(Urgency.THREAT, "may score zero|threatens zero|0점이 될 수|0점이라고"),
            Map.entry(Urgency.RULE, "breaks a rule|어긴 곳이"),
            Map.entry(Urgency.UNFINISHED, "also demands|아직 빠져"),
            Map.entry(Urgency.PASS, "Every required check passes|모두 통과했습니다"));

    private FormatOne() {
    }

    /** Returns nothing for an overview. */
    static Optional<String> learnerOf(String text) {
        return found(TITLE, text).findFirst().map(FormatOne::plain);
    }

    /** Tells an edited page from a copy, since the checksum fits neither. */
    static boolean couldBeNamed(String file, String text) {
        String stem = learnerOf(text).map(PageFolder::stemOf)
                .map(learner -> "(.+-)?" + Pattern.quote(Names.keyOf(learner))).orElse("readme");
        return Names.keyOf(file).matches(stem + "(-\\d+)?\\.md");
    }

    static Standing standingOf(String text) {
        Set<CheckId> failed = checksIn(FAILED, text);
        Set<CheckId> skipped = checksIn(SKIPPED, text);
        List<CheckId> toFix = required(failed);
        Standing standing = new Standing(urgencyOf(text), countsOf(text, toFix.size(), required(skipped).size()),
                CheckId.idsOf(toFix), failed, skipped);
        Stream.of(text.split("\n(?=## )")).forEach(section -> found(HINT, section)
                .forEach(hint -> standing.advise(plain(hint), checksIn(FAILED, section))));
        return standing;
    }

    // The page of a folder that could not be read has no verdict in bold.
    private static List<Integer> countsOf(String text, int failed, int skipped) {
        if (!text.contains("\n**")) {
            return List.of(0, 1, REQUIRED_CHECKS - 1);
        }
        return List.of(REQUIRED_CHECKS - failed - skipped, failed, skipped);
    }

    private static Urgency urgencyOf(String text) {
        String verdict = text.lines().filter(line -> line.startsWith("**")).findFirst().orElse("");
        return SIGNS.stream().filter(sign -> Pattern.compile(sign.getValue()).matcher(verdict).find())
                .map(Map.Entry::getKey).findFirst().orElse(Urgency.UNKNOWN);
    }

    private static List<CheckId> required(Set<CheckId> checks) {
        return checks.stream().filter(CheckId::isRequired).collect(Collectors.toList());
    }

    private static Set<CheckId> checksIn(Pattern lines, String text) {
        return CheckId.namedIn(found(lines, text).collect(Collectors.joining(" ")));
    }

    private static Stream<String> found(Pattern pattern, String text) {
        return pattern.matcher(text).results().map(match -> match.group(1));
    }

    private static String plain(String markdown) {
        return Pattern.compile("&#(\\d{1,3});").matcher(markdown.replaceAll("</?code>", ""))
                .replaceAll(sign -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(sign.group(1)))));
    }
}
