package bridge;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.type;
import static com.tngtech.archunit.core.domain.properties.HasName.Predicates.name;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.lang.ArchRule;
import com.tngtech.archunit.lang.CompositeArchRule;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

/** Each rule of the layering holds for the product, and fails for a class written to break it. */
class ArchitectureTest {

    private static final ArchRule ONLY_INPUT_VIEW_READS = noClasses()
            .that().resideInAPackage("bridge..").and().doNotHaveFullyQualifiedName("bridge.view.InputView")
            .should().dependOnClassesThat().haveFullyQualifiedName("camp.nextstep.edu.missionutils.Console");

    private static final ArchRule RULES_WITHOUT_VIEWS_OR_IO = noClasses()
            .that(resideInAnyPackage("bridge.model").or(name("bridge.BridgeGame")).or(name("bridge.BridgeMaker")))
            .should().dependOnClassesThat(resideInAnyPackage("bridge.view", "java.io..", "java.nio..")
                    .or(type(System.class)).or(type(Scanner.class)));

    private static final ArchRule NO_CYCLES = slices().matching("(**)").should().beFreeOfCycles()
            .ignoreDependency("bridge.model.BridgeRandomNumberGenerator", "bridge.BridgeNumberGenerator");

    private static final ArchRule NO_LIBRARIES = noClasses()
            .that().resideOutsideOfPackages("bridge..junit", "bridge..checkstyle", "bridge..agent",
                    "camp..missionutils.test")
            .should().dependOnClassesThat(not(
                    resideInAnyPackage("", "bridge..", "camp.nextstep..", "java..", "javax..", "com.sun.source..")));

    /** Each of the checker's packages may use only those before it. */
    private static final List<String> ORDER = List.of("finding", "judging", "process", "solution", "javac", "rewriting",
            "mistakes", "facts", "recording", "harness", "transcript", "games", "expectation", "proofs", "causes",
            "explanation", "checks", "report", "pages");
    /** These need less. */
    private static final Map<String, List<String>> FEWER =
            Map.of("report", List.of("finding"), "pages", List.of("finding", "solution", "report"));
    private static final ArchRule CHECKER_IN_ORDER = CompositeArchRule.of(ORDER.stream()
            .map(ArchitectureTest::usesOnlyEarlierThan).collect(Collectors.toList()))
            .and(slices().matching("bridge.check.checks.(*)..").should().notDependOnEachOther().allowEmptyShould(true));

    private static ArchRule usesOnlyEarlierThan(String name) {
        List<String> allowed = FEWER.getOrDefault(name, ORDER.subList(0, ORDER.indexOf(name)));
        String[] packages = Stream.concat(allowed.stream(), Stream.of(name))
                .map(each -> "bridge.check." + each + "..").toArray(String[]::new);
        return noClasses().that().resideInAPackage("bridge.check." + name + "..").should()
                .dependOnClassesThat(resideInAnyPackage("bridge.check..").and(not(resideInAnyPackage(packages))))
                .allowEmptyShould(true);
    }

    static Stream<ArchRule> rules() {
        return Stream.of(ONLY_INPUT_VIEW_READS, RULES_WITHOUT_VIEWS_OR_IO, NO_CYCLES, NO_LIBRARIES, CHECKER_IN_ORDER);
    }

    static Stream<Arguments> violations() {
        return Stream.of(
                arguments(ONLY_INPUT_VIEW_READS, "bridge.Other", "camp.nextstep.edu.missionutils.Console.readLine();"),
                arguments(RULES_WITHOUT_VIEWS_OR_IO, "bridge.BridgeGame", "new bridge.view.OutputView();"),
                arguments(RULES_WITHOUT_VIEWS_OR_IO, "bridge.model.Other", "System.out.println();"),
                arguments(NO_CYCLES, "bridge.model.Other", "new bridge.view.InputView();"),
                arguments(CHECKER_IN_ORDER, "bridge.check.finding.Other", "bridge.check.solution.Tool.values();"),
                arguments(CHECKER_IN_ORDER, "bridge.check.report.Other", "bridge.check.solution.Tool.values();"),
                arguments(CHECKER_IN_ORDER, "bridge.check.checks.game.Other",
                        "new bridge.check.checks.source.DepthCheck();"),
                arguments(NO_LIBRARIES, "bridge.Other", "org.assertj.core.util.Lists.newArrayList();"));
    }

    @ParameterizedTest(name = "rule {index}")
    @MethodSource("rules")
    void theProductKeeps(ArchRule rule) {
        assertThat(rule.evaluate(Product.CLASSES).getFailureReport().getDetails()).isEmpty();
    }

    @Test
    void everyPackageOfTheCheckerHasItsPlaceInTheOrder() {
        assertThat(Product.CLASSES.stream().map(type -> type.getPackageName())
                .filter(name -> name.startsWith("bridge.check.")).map(name -> name.split("\\.")[2]).distinct())
                .containsExactlyInAnyOrderElementsOf(ORDER);
    }

    @ParameterizedTest(name = "{1}: {2}")
    @MethodSource("violations")
    void aRuleFailsOn(ArchRule rule, String name, String statement, @TempDir Path folder) throws IOException {
        String simpleName = name.substring(name.lastIndexOf('.') + 1);
        Path source = Files.writeString(folder.resolve(simpleName + ".java"), String.format(
                "package %s; class %s { void run() { %s } }",
                name.replace("." + simpleName, ""), simpleName, statement));
        ToolProvider.getSystemJavaCompiler().run(null, null, null, "--release", "11", "-proc:none", source.toString());
        JavaClasses classes = new ClassFileImporter().importPaths(folder, Path.of("../game/target/classes/bridge/view"),
                Path.of("../game/target/classes/bridge/model"));
        assertThat(rule.evaluate(classes).getFailureReport().toString()).contains(name + ".run()");
    }
}
