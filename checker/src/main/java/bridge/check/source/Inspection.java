package bridge.check.source;

import bridge.check.child.Progress;
import bridge.check.child.Task;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.Serializable;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The task of compiling a solution and judging its source, for a child JVM: a source can make javac run for hours. */
public final class Inspection implements Task {

    private static final long serialVersionUID = 1L;
    private static final Text GAVE_UP = new Text(
            "The compiler gave up: it ran out of stack, or of its 1 GB. Look for huge or deeply nested code.",
            "컴파일러의 스택이나 메모리(1 GB)가 바닥났습니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");

    private final SourceFile[] sources;
    private final String classPath;
    private final String output;
    private final Subject subject;

    public Inspection(List<SourceFile> sources, List<Path> classPath, Path output) {
        this(sources, classPath, output, Subject.MAIN);
    }

    private Inspection(List<SourceFile> sources, List<Path> classPath, Path output, Subject subject) {
        this.subject = subject;
        this.sources = sources.toArray(new SourceFile[0]);
        this.classPath = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        this.output = output.toString();
    }

    /** In its reply, {@code compiles} tells whether the tests do. */
    public static Inspection ofTests(List<SourceFile> tests, List<Path> classPath, Path output) {
        return new Inspection(tests, classPath, output, Subject.TESTS);
    }

    /** It judges nothing. Its reply names no class unless the changed files compile. */
    public static Inspection ofRepair(List<SourceFile> changed, List<Path> classPath, Path output) {
        return new Inspection(changed, classPath, output, Subject.REPAIR);
    }

    /** As {@link #ofTests}, for our own test class that demands what the course's does. */
    public static Inspection ofCourseTests(List<Path> classPath, Path output) {
        try (InputStream source = Inspection.class.getResourceAsStream("TestsOfTheCourse.txt")) {
            SourceFile test = new SourceFile(output, "TestsOfTheCourse.java", source.readAllBytes());
            return ofTests(List.of(test), classPath, output);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    /** Returns the rule of a check that judges source. */
    public static Optional<Text> ruleOf(Check check) {
        List<Definition<?>> all = new ArrayList<>();
        Stream.of(SourceChecks.OF_MAIN, SourceChecks.OF_TESTS, StyleInspection.CHECKS, Submission.CHECKS)
                .forEach(all::addAll);
        return Definition.ruleOf(check, all);
    }

    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        try (Compilation compilation = new Compilation(List.of(sources), classPath, output)) {
            compilation.tellOfErrors(errors -> reply.accept(new Progress(CompilesCheck.failureWith(errors))));
            reply.accept(inspect(new SourceChecks(compilation)));
        } catch (Compilation.GaveUp | StackOverflowError | OutOfMemoryError tooMuch) {
            reply.accept(new Inspected(Findings.ofUnbuildable(Finding.fail(GAVE_UP))));
        }
    }

    private Inspected inspect(SourceChecks checks) throws IOException {
        if (subject == Subject.MAIN) {
            return checks.inspect(SourceChecks.OF_MAIN, source -> new SuspectSearch(source).all());
        }
        if (subject == Subject.TESTS) {
            return checks.inspect(SourceChecks.OF_TESTS, source -> List.of());
        }
        return checks.inspect(List.of(), source -> List.of());
    }

    private enum Subject {
        MAIN,
        TESTS,
        REPAIR
    }
}
