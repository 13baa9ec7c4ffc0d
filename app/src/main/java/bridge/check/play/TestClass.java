package bridge.check.play;

import bridge.check.result.Check;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Wraps test methods into a whole JUnit 5 class for the course's template, with only what they need. */
final class TestClass {

    /** Each is imported if its last word is used. */
    private static final List<String> STATIC_IMPORTS = List.of(
            "camp.nextstep.edu.missionutils.test.Assertions.assertRandomNumberInRangeTest",
            "camp.nextstep.edu.missionutils.test.Assertions.assertSimpleTest",
            "org.assertj.core.api.Assertions.assertThat",
            "org.assertj.core.api.Assertions.assertThatCode");
    private static final List<String> IMPORTS = List.of(
            "camp.nextstep.edu.missionutils.test.NsTest",
            "java.util.List",
            "java.util.regex.Pattern",
            "java.util.stream.Stream",
            "org.junit.jupiter.api.MethodOrderer",
            "org.junit.jupiter.api.Test",
            "org.junit.jupiter.api.TestMethodOrder");
    private static final String LINES = "private Stream<String> lines() {\n"
            + "    return output().lines().map(String::stripTrailing).filter(line -> !line.isEmpty());\n}";
    private static final String FACTS = "private Stream<String> facts(String text) {\n"
            + "    return Pattern.compile(" + TestSource.quoted(Fact.anyOf(Fact.MAP, Fact.VERDICT, Fact.ATTEMPTS))
            + ")\n            .matcher(text).results().map(fact -> fact.group().replaceAll("
            + TestSource.quoted(Fact.SPACING.pattern()) + ", \"\"));\n}";
    private static final String RUN_MAIN = "@Override\nprotected void runMain() {\n"
            + "    Application.main(new String[0]);\n}";

    private TestClass() {
    }

    static String sourceOf(Check check, List<String> bodies) {
        String type = "class " + nameOf(check) + " extends NsTest {\n\n"
                + TestSource.indented(String.join("\n\n", members(bodies))) + "\n}\n";
        if (bodies.size() > 1) {
            type = "@TestMethodOrder(MethodOrderer.MethodName.class)\n" + type;
        }
        return "package bridge;\n\n" + imports("import static ", STATIC_IMPORTS, type) + "\n"
                + imports("import ", IMPORTS, type) + "\n" + type;
    }

    private static List<String> members(List<String> bodies) {
        List<String> members = new ArrayList<>();
        for (String body : bodies) {
            members.add("@Test\nvoid replay" + (members.size() + 1) + "() {\n" + TestSource.indented(body) + "\n}");
        }
        String all = String.join("", bodies);
        Stream.of(Map.entry("(lines()", LINES), Map.entry("(facts(", FACTS))
                .filter(helper -> all.contains(helper.getKey()))
                .forEach(helper -> members.add(helper.getValue()));
        members.add(RUN_MAIN);
        return members;
    }

    private static String imports(String keyword, List<String> names, String code) {
        return names.stream()
                .filter(name -> Pattern.compile("\\b" + name.replaceAll(".*\\.", "") + "\\b").matcher(code).find())
                .map(name -> keyword + name + ";\n")
                .collect(Collectors.joining());
    }

    private static String nameOf(Check check) {
        return Stream.of(check.id().split("-"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining("", "", "ReplayTest"));
    }
}
