package bridge.check.javac;

import bridge.check.finding.Location;
import bridge.text.Language;
import bridge.text.Text;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Tells when a compile error comes from something that the course's build does not have or read. */
final class CompileHints {

    private static final int MOST_UNKNOWN_NAMES = 30;
    private static final Text NEWER_JAVA = new Text(
            "This uses an API or syntax newer than Java 11. Set your IDE's JDK and language level to 11.",
            "Java 11보다 새로운 API나 문법을 씁니다. IDE의 JDK와 언어 수준을 11로 맞춰주세요.");
    private static final Text NO_CLOSE = new Text(
            "Console.close() is not in the course's library 1.0.0. Remove the call.",
            "과제의 라이브러리 1.0.0에는 Console.close()가 없습니다. 호출을 지워주세요.");
    // The favourites, by name, since the JDK that runs the checker may be too old to know them.
    private static final Pattern NEWER_API = Pattern.compile(String.join("|",
            "method (toList|mapMulti|gather)\\(.*; location: .*java\\.util\\.stream\\.Stream\\b",
            "method (formatted|indent|stripIndent|transform)\\(.*; location: .*java\\.lang\\.String$",
            "method (isEmpty|repeat)\\(.*; location: .*java\\.lang\\.StringBuilder$",
            "method ((get|add|remove)(First|Last)|reversed)\\(.*; location: .*java\\.util\\.(Array)?List\\b"));
    private static final Text NOT_UTF_8 = new Text(
            "The course's build reads sources as UTF-8. Save this file in that encoding.",
            "과제의 빌드는 소스를 UTF-8로 읽습니다. 이 파일을 UTF-8로 저장해주세요.");
    private static final List<Map.Entry<Pattern, Text>> KNOWN = List.of(
            Map.entry(Pattern.compile("close\\b.*; location: .*missionutils\\.Console$"), NO_CLOSE),
            Map.entry(Pattern.compile("illegal character: '\\\\ufffd'"), NOT_UTF_8));

    private CompileHints() {
    }

    static List<Text> of(Compilation failed) {
        List<Text> hints = new ArrayList<>();
        if (anyErrorMatches(failed, NEWER_API) || isWorthASecondRun(failed) && compilesFurtherForNewestJava(failed)) {
            hints.add(NEWER_JAVA);
        }
        KNOWN.stream().filter(known -> anyErrorMatches(failed, known.getKey()))
                .forEach(known -> hints.add(known.getValue()));
        return hints;
    }

    private static boolean anyErrorMatches(Compilation failed, Pattern pattern) {
        return failed.errors().stream().anyMatch(error -> pattern.matcher(error.note().in(Language.ENGLISH)).find());
    }

    // It is the flood of errors that makes javac slow, and newer syntax does not cause one of unknown names.
    private static boolean isWorthASecondRun(Compilation failed) {
        return Runtime.version().feature() > 11 && failed.unknownNames() < MOST_UNKNOWN_NAMES;
    }

    private static boolean compilesFurtherForNewestJava(Compilation failed) {
        try (Compilation newer = failed.forNewestJava()) {
            newer.parse();
            newer.analyze();
            newer.generate();
            Set<String> before = linesOf(failed.errors());
            Set<String> after = linesOf(newer.errors());
            return before.containsAll(after) && after.size() < before.size();
        } catch (IOException | IllegalStateException noSecondOpinion) {
            return false;
        }
    }

    private static Set<String> linesOf(List<Location> errors) {
        return errors.stream().map(Location::fileAndLine).collect(Collectors.toSet());
    }
}
