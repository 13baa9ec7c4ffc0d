package bridge.check.source;

import bridge.check.child.Task;
import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The task of compiling a solution and judging its source, for a child JVM: a source can make javac run for hours. */
public final class Inspection implements Task {

    private static final long serialVersionUID = 1L;
    private static final Text GAVE_UP = new Text(
            "The compiler gave up: it ran out of stack, or of its 1 GB. Look for huge or deeply nested code.",
            "컴파일러의 스택이나 메모리(1 GB)가 바닥났습니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");

    private final SourceFile[] sources;
    private final String classPath;
    private final String output;

    public Inspection(List<SourceFile> sources, List<Path> classPath, Path output) {
        this.sources = sources.toArray(new SourceFile[0]);
        this.classPath = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        this.output = output.toString();
    }

    /** Returns the rule of a check that judges source. */
    public static Optional<Text> ruleOf(Check check) {
        return Definition.ruleOf(check, SourceChecks.ALL);
    }

    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        try (Compilation compilation = new Compilation(List.of(sources), classPath, output)) {
            reply.accept(new SourceChecks(compilation).inspect());
        } catch (Compilation.GaveUp | StackOverflowError | OutOfMemoryError tooMuch) {
            reply.accept(new Inspected(Findings.ofUnbuildable(Finding.fail(GAVE_UP))));
        }
    }
}
