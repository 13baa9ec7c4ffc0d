package bridge.check;

import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Location;
import bridge.check.javac.Compilation;
import bridge.check.javac.CompiledSource;
import bridge.check.judging.NotJudged;
import bridge.check.judging.Runner;
import bridge.check.mistakes.MistakePatterns;
import bridge.check.process.Progress;
import bridge.check.process.Task;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import bridge.text.Text;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** The task of compiling sources and judging them, for a child JVM: a source can make javac run for hours. */
final class CompileTask implements Task {

    private static final long serialVersionUID = 1L;
    private static final Text TESTS_TOO = new Text(
            "Tests must compile in the same way (see all-tests).",
            "테스트도 같은 조건으로 컴파일되어야 합니다(all-tests 참고).");

    enum Subject {
        MAIN,
        /** In the reply, {@code compiles} tells whether the tests do. */
        TESTS,
        /** As {@link #MAIN}, and the reply has the suspects. */
        MAIN_TO_REPAIR,
        /** The reply has only the suspects, and no class is written. */
        SUSPECTS
    }

    private final Subject subject;
    private final SourceFile[] sources;
    private final String classPath;
    private final String output;

    CompileTask(Subject subject, List<SourceFile> sources, List<Path> classPath, Path output) {
        this.subject = subject;
        this.sources = sources.toArray(new SourceFile[0]);
        this.classPath = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        this.output = output.toString();
    }

    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        try (Compilation compilation = new Compilation(List.of(sources), classPath, output)) {
            compilation.tellOfErrors(errors -> reply.accept(new Progress(CompiledSource.failureWith(errors))));
            reply.accept(resultOf(new CompiledSource(compilation, subject == Subject.MAIN)));
        } catch (StackOverflowError | OutOfMemoryError tooMuch) {
            reply.accept(new CompileResult(Findings.ofUnbuildable(Finding.fail(Compilation.GAVE_UP))));
        }
    }

    private CompileResult resultOf(CompiledSource source) {
        CompileResult result = new CompileResult(new Findings());
        if (subject == Subject.TESTS) {
            result.learnFromTests(source);
            result.findings.add(CheckId.COMPILES, NotJudged.orSkip(() -> compileTests(source)));
            return result;
        }
        learnFromMain(source, result);
        return result;
    }

    private void learnFromMain(CompiledSource source, CompileResult result) {
        if (subject != Subject.MAIN && source.resolves()) {
            result.suspects.addAll(MistakePatterns.suspectsIn(source));
            result.names.learnFrom(source);
        }
        if (subject != Subject.SUSPECTS) {
            result.learnFromMain(source);
            new Runner(result.findings).add(Checks.ofSource(), source).judge();
        }
    }

    private Finding compileTests(CompiledSource source) {
        List<Location> unread = new ArrayList<>(SourceFile.byteOrderMarksIn(List.of(sources)));
        if (sources[0].path.startsWith(SourceFolder.TESTS)) {
            unread.addAll(source.files().moduleIn(SourceFolder.TESTS));
        }
        if (source.resolves() && !unread.isEmpty()) {
            return Finding.failAt(TESTS_TOO, unread).scoringZero();
        }
        return source.errors().or(source::writeClasses).orElse(Finding.pass(CheckId.COMPILES));
    }
}
