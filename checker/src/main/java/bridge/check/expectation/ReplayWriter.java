package bridge.check.expectation;

import bridge.check.finding.CheckId;
import bridge.check.recording.Script;
import bridge.check.transcript.Line;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.ReferenceGame;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes a JUnit 5 test that replays a game on the course's {@code NsTest}. */
public final class ReplayWriter {

    private static final int LONGEST_SPELLED_OUT = 1000;
    // A test has a larger stack than the checker gives a game.
    private static final int TIMES_LONGER = 5;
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
            + "    return Pattern.compile("
            + quoted(LineKind.factPattern(LineKind.MAP, LineKind.VERDICT, LineKind.COUNT))
            + ")\n            .matcher(text).results().map(fact -> fact.group().replaceAll("
            + quoted(LineKind.SPACING.pattern()) + ", \"\"));\n}";
    private static final String MARKS_EACH_READ = "System.setIn(new java.io.ByteArrayInputStream(%s.getBytes()) {\n"
            + "    @Override\n    public int available() {\n        return 0;\n    }\n\n"
            + "    @Override\n    public int read(byte[] to, int at, int most) {\n"
            + "        if (pos == 0 || buf[pos - 1] == '\\n') {\n"
            + "            System.out.println(\"(read)\");\n        }\n"
            + "        return super.read(to, at, 1);\n    }\n});";
    private static final String RUN_MAIN = "@Override\nprotected void runMain() {\n"
            + "    Application.main(new String[0]);\n}";

    private ReplayWriter() {
    }

    /** Wraps the bodies of test methods into a whole class, with only what they need. */
    public static String testClass(CheckId check, List<String> bodies) {
        String type = "class " + nameOf(check) + " extends NsTest {\n\n"
                + indented(String.join("\n\n", members(bodies))) + "\n}\n";
        if (bodies.size() > 1) {
            type = "@TestMethodOrder(MethodOrderer.MethodName.class)\n" + type;
        }
        return "package bridge;\n\n" + imports("import static ", STATIC_IMPORTS, type) + "\n"
                + imports("import ", IMPORTS, type) + "\n" + type;
    }

    private static List<String> members(List<String> bodies) {
        List<String> members = new ArrayList<>();
        for (String body : bodies) {
            members.add("@Test\nvoid replay" + (members.size() + 1) + "() {\n" + indented(body) + "\n}");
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

    private static String nameOf(CheckId check) {
        return Stream.of(check.id().split("-"))
                .map(word -> Character.toUpperCase(word.charAt(0)) + word.substring(1))
                .collect(Collectors.joining("", "", "ReplayTest"));
    }

    public static String playing(PlayedGame game, String... assertions) {
        return onBridgeOf(game, run(game), String.join("\n", assertions));
    }

    /** The test hands the input over a letter at a time, and marks in the output where each line is read. */
    static String asksBeforeEachRead(PlayedGame game) {
        String asked = ReferenceGame.transcriptOf(game.script).lines().stream().map(line -> line.text)
                .filter(line -> LineKind.of(line).isQuestion())
                .map(line -> "\n        " + quoted(line) + ", \"(read)\"").collect(Collectors.joining(","));
        return onBridgeOf(game, String.format(MARKS_EACH_READ, quoted(String.join("\n", game.script.lines()))),
                "runMain();", "assertThat(lines()).containsSubsequence(" + asked + ");");
    }

    /** If the solution draws again after a retry, it gets the opposite bridge, as in the checker. */
    public static String onBridgeOf(PlayedGame game, String... statements) {
        String bridge = game.script.bridge();
        if (game.outcome.redrewBridge()) {
            bridge += bridge.replace('U', '?').replace('D', 'U').replace('?', 'D');
        }
        return onBridge(bridge, String.join("\n", statements));
    }

    public static String onBridge(String bridge, String statements) {
        String numbers = bridge.replace("U", ", 1").replace("D", ", 0");
        return "assertRandomNumberInRangeTest(() -> {\n" + indented(statements) + "\n}" + numbers + ");";
    }

    static String run(PlayedGame game) {
        if (game.transcript().err().isEmpty()) {
            return callOfRun(game.script) + ";";
        }
        return "System.setErr(System.out);\n" + callOfRun(game.script) + ";";
    }

    public static String callOfRun(Script script) {
        if (script.size() > LONGEST_SPELLED_OUT) {
            return "run(" + repeating(script) + ")";
        }
        return script.lines().stream().map(ReplayWriter::quoted).collect(Collectors.joining(", ", "run(", ")"));
    }

    static String containsExactly(String actual, List<String> expected) {
        return expected.stream().map(ReplayWriter::quoted).map(line -> "\n        " + line)
                .collect(Collectors.joining(",", "assertThat(" + actual + ").containsExactly(", ");"));
    }

    /** Asserts the maps, verdict and count that our game shows, which bad lines do not change. */
    public static String showsReferenceFacts(Script script) {
        String expected = ReferenceGame.transcriptOf(script.withoutBadLines()).out();
        return containsExactly("facts(output())", LineKind.factsIn(expected));
    }

    public static String showsReferenceLines(Script script) {
        return containsExactly("lines()", Line.keysOf(ReferenceGame.transcriptOf(script).lines()));
    }

    public static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n").replace("\t", "\\t") + '"';
    }

    static String indented(String lines) {
        return lines.replaceAll("(?m)^(?=.)", "    ");
    }

    // A long script repeats the two lines in its middle.
    private static String repeating(Script script) {
        String all = String.join("\n", script.lines());
        String pair = script.line(script.size() / 2) + "\n" + script.line(script.size() / 2 + 1) + "\n";
        int start = all.indexOf(pair);
        int times = 0;
        while (all.startsWith(pair, start + times * pair.length())) {
            times++;
        }
        return quoted(all.substring(0, start)) + " + " + quoted(pair) + ".repeat(" + times * TIMES_LONGER + ") + "
                + quoted(all.substring(start + times * pair.length()));
    }
}
