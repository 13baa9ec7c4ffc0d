package bridge.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.finding.CheckId;
import bridge.check.solution.SourceFolder;
import java.io.File;
import java.io.IOException;
import java.lang.annotation.Annotation;
import java.lang.reflect.Method;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;

/** The test that a report offers compiles, fails on the faulty solution, and passes on a right one. */
class ReplayTestsTest extends Examining {

    private static Path right;

    @BeforeAll
    static void buildRightSolution() throws IOException {
        right = workspace.newFolder();
        compile(CompileTask.Subject.MAIN, new SourceFolder(CORRECT.saveIn(workspace.newFolder()).toString()).read(),
                right);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "BRIDGE_MAKER   # List.of(\"D\", \"U\")      # List.of(\"U\", \"D\")",
        "EXAMPLES       # 선택해주세요                # 선택하세요",
        "WHITESPACE     # 시작합니다.\\n              # 시작합니다.",
        "RETRY          # attempts++;                # attempts = 2;",
        "BAD_MOVE       # [UD]                       # [UD]?",
        "COURSE_TESTS   # attempts = 1               # attempts = 0",
        "EXCEPTION_TEXT # bad.getMessage()           # bad",
        "END_OF_INPUT   # NoSuchElementException end # ArithmeticException end",
        "SECOND_RUN     # int attempts               # static int attempts"})
    void itFailsUntilTheFaultIsMended(CheckId check, String original, String replacement) throws Exception {
        Path faulty = workspace.newFolder();
        failures(CORRECT.with(original, replacement));
        compile(CompileTask.Subject.MAIN, new SourceFolder(folder.toString()).read(), faulty);
        String test = findingOf(check).remedy().replay().orElseThrow().test();
        String classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .filter(entry -> entry.matches(".*(mission-utils|test-support|assertj|junit|apiguardian).*"))
                .collect(Collectors.joining(File.pathSeparator, right + File.pathSeparator, ""));
        String name = test.replaceFirst("(?s).*\nclass (\\w+).*", "$1");
        Path source = Files.writeString(folder.resolve(name + ".java"), test);

        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, "-encoding", "UTF-8", "-proc:none",
                "-cp", classPath, source.toString(), "-d", folder.toString())).isZero();
        assertThatThrownBy(() -> run(name, faulty)).hasCauseInstanceOf(AssertionError.class);
        assertThatCode(() -> run(name, right)).doesNotThrowAnyException();
    }

    private void run(String name, Path solution) throws Exception {
        URL[] classPath = {folder.toUri().toURL(), solution.toUri().toURL()};
        try (URLClassLoader loader = new URLClassLoader(classPath, new WithoutOurGame())) {
            Class<?> type = loader.loadClass("bridge." + name);
            List<Method> tests = methods(type, Test.class);
            tests.sort(Comparator.comparing(Method::getName));
            for (Method test : tests) {
                Object instance = ReflectionSupport.newInstance(type);
                methods(type, BeforeEach.class).get(0).invoke(instance);
                try {
                    test.invoke(instance);
                } finally {
                    methods(type, AfterEach.class).get(0).invoke(instance);
                }
            }
        }
    }

    private static List<Method> methods(Class<?> type, Class<? extends Annotation> marked) {
        List<Method> methods = new ArrayList<>(
                AnnotationSupport.findAnnotatedMethods(type, marked, HierarchyTraversalMode.TOP_DOWN));
        methods.forEach(method -> method.setAccessible(true));
        return methods;
    }

    private static final class WithoutOurGame extends ClassLoader {

        @Override
        protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
            if (name.startsWith("bridge.")) {
                throw new ClassNotFoundException(name);
            }
            return super.loadClass(name, resolve);
        }
    }
}
