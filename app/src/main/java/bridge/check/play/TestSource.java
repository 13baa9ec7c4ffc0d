package bridge.check.play;

import bridge.check.stage.Script;
import java.util.List;
import java.util.stream.Collectors;

/** Writes the statements of a test that replays a game on the course's {@code NsTest}. */
final class TestSource {

    private static final int LONGEST_SPELLED_OUT = 1000;
    // A test has a larger stack than the checker gives a game.
    private static final int TIMES_LONGER = 5;

    private TestSource() {
    }

    static String playing(Game game, String... assertions) {
        return onBridgeOf(game, run(game), String.join("\n", assertions));
    }

    /** If the solution draws again after a retry, it gets the opposite bridge, as in the checker. */
    static String onBridgeOf(Game game, String... statements) {
        String bridge = game.script.bridge();
        if (game.outcome.redrewBridge()) {
            bridge += bridge.replace('U', '?').replace('D', 'U').replace('?', 'D');
        }
        return onBridge(bridge, String.join("\n", statements));
    }

    static String onBridge(String bridge, String statements) {
        String numbers = bridge.replace("U", ", 1").replace("D", ", 0");
        return "assertRandomNumberInRangeTest(() -> {\n" + indented(statements) + "\n}" + numbers + ");";
    }

    static String run(Game game) {
        if (game.transcript().err().isEmpty()) {
            return callOfRun(game.script) + ";";
        }
        return "System.setErr(System.out);\n" + callOfRun(game.script) + ";";
    }

    static String callOfRun(Script script) {
        if (script.size() > LONGEST_SPELLED_OUT) {
            return "run(" + repeating(script) + ")";
        }
        return script.lines().stream().map(TestSource::quoted).collect(Collectors.joining(", ", "run(", ")"));
    }

    static String containsExactly(String actual, List<String> expected) {
        return expected.stream().map(TestSource::quoted).map(line -> "\n        " + line)
                .collect(Collectors.joining(",", "assertThat(" + actual + ").containsExactly(", ");"));
    }

    /** Asserts the maps, verdict and count that our game shows, which bad lines do not change. */
    static String showsRightFacts(Script script) {
        String expected = ExpectedOutput.transcriptOf(script.withoutBadLines()).out();
        return containsExactly("facts(output())", Fact.allIn(expected));
    }

    static String showsRightLines(Script script) {
        return containsExactly("lines()", Line.keysOf(ExpectedOutput.transcriptOf(script).lines()));
    }

    static String quoted(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"").replace("\n", "\\n") + '"';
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
