package bridge;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.puppycrawl.tools.checkstyle.Checker;
import com.puppycrawl.tools.checkstyle.ConfigurationLoader;
import com.puppycrawl.tools.checkstyle.DefaultLogger;
import com.puppycrawl.tools.checkstyle.PropertiesExpander;
import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Properties;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule that the build enforces fails on a violation, and lets code at the limit pass. */
class CheckstyleRulesTest {

    private static final String CONVENTION =
            "../checker/src/main/resources/bridge/check/checks/style/checkstyle/convention.xml";

    @TempDir
    Path folder;

    static Stream<Arguments> strictViolations() {
        return Stream.of(
                arguments("method-length", "void a() {\n" + "a();\n".repeat(8) + "\n}"),
                arguments("method-length", "Sample() {\n" + "a();\n".repeat(9) + "}"),
                arguments("wrapped-signature", "void a(int b,\nint c) {\n}"),
                arguments("wrapped-signature", "void a()\nthrows Exception {\n}"),
                arguments("parameters", "Sample(int b, int c, int d, int e) { }"),
                arguments("depth", "void a() { do { if (c) { try { } finally { } } } while (b); }"),
                arguments("depth", "void a() { if (b) { if (c) { d(() -> { }); } } }"));
    }

    static Stream<Arguments> violations() {
        return Stream.of(
                arguments("method-length", "void a() {\n" + "a();\n".repeat(10) + "\n}"),
                arguments("parameters", "void a(int b, int c, int d, int e) { }"),
                arguments("depth", "void a() { while (b) { for (;;) { if (c) { } } } }"),
                arguments("depth", "void a() { if (b) { for (;;) { do { } while (c); } } }"),
                arguments("branching", "void a() { if (b) { } else { } }"),
                arguments("branching", "void a() { switch (b) { } }"),
                arguments("branching", "int a = b ? 1 : 2;"),
                arguments("no-exit", "void a() { System.exit(0); }"),
                arguments("no-exit", "void a() { Runtime.getRuntime().halt(0); }"),
                arguments("no-exit", "IntConsumer a = System::exit;"),
                arguments("ascii-names", "void 이동() { }"));
    }

    static Stream<Arguments> styleViolations() {
        return Stream.of(
                arguments("Indentation", "  int a;"),
                arguments("LineLength", "    // " + "a".repeat(114)),
                arguments("ConstantName", "    static final int most = 1;"),
                arguments("NeedBraces", "    void a() {\n        if (b) return;\n    }"));
    }

    @ParameterizedTest(name = "{0} {index}")
    @MethodSource("violations")
    void theAssignmentsRulesCatch(String rule, String member) throws Exception {
        assertThat(report("assignment-rules.xml", member)).contains("[" + rule + "]");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("styleViolations")
    void theConventionCatches(String rule, String member) throws Exception {
        assertThat(report(CONVENTION, member)).contains("[" + rule + "]");
    }

    @Test
    void nothingMayBeSuppressed() throws Exception {
        assertThat(report("style.xml", "    @SuppressWarnings(\"unchecked\")\n    int a;"))
                .contains("[no-suppressions]");
    }

    @Test
    void codeAtEveryLimitPasses() throws Exception {
        String method = "void a(int b, int c, List<?> d) {\nwhile (e) {\nif (f) {\ng(h -> h);\n}\n}\n\n\n\n}";
        assertThat(report("strict-counts.xml", method)).doesNotContain("[ERROR]");
        assertThat(report("assignment-rules.xml", method.replace("\n}\n\n", "\n}\n\n\n\n"))).doesNotContain("[ERROR]");
    }

    @ParameterizedTest(name = "{0} {index}")
    @MethodSource("strictViolations")
    void onlyTheStrictCountCatches(String rule, String member) throws Exception {
        assertThat(report("strict-counts.xml", member)).contains("[" + rule + "]");
        assertThat(report("assignment-rules.xml", member)).doesNotContain("[ERROR]");
    }

    private String report(String config, String member) throws IOException, CheckstyleException {
        Path file = Files.writeString(folder.resolve("Sample.java"), "class Sample {\n" + member + "\n}\n");
        ByteArrayOutputStream report = new ByteArrayOutputStream();
        Checker checker = new Checker();
        checker.setModuleClassLoader(Checker.class.getClassLoader());
        checker.configure(
                ConfigurationLoader.loadConfiguration("../config/" + config, new PropertiesExpander(new Properties())));
        checker.addListener(new DefaultLogger(report, DefaultLogger.OutputStreamOptions.NONE));
        checker.process(List.of(file.toFile()));
        checker.destroy();
        return report.toString(UTF_8);
    }
}
