package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.run.Definition;
import bridge.check.run.Runner;
import java.io.IOException;
import java.util.List;
import java.util.function.Function;

/** Compiles sources, runs checks on them, and writes their classes. */
final class SourceChecks {

    static final List<Definition<Source>> OF_MAIN = List.of(
            new CompilesCheck(), new MethodLengthCheck(), new DepthCheck(), new ParametersCheck(), new NoElseCheck(),
            new NoTernaryCheck(), new NoSwitchCheck(), new NoExitCheck(), new NoLibrariesCheck(),
            new ConsoleInInputViewCheck(), new GameWithoutViewsCheck(), new ProvidedClassesCheck(),
            new StrictCountsCheck(), new CourseTestsCompileCheck(), new ErrorTypeCheck(), new NoBroadCatchCheck(),
            new BuildFileCheck(), new FeatureListCheck(), new UnitTestsCheck(), new LogicWithoutIoCheck());
    static final List<Definition<Source>> OF_TESTS = List.of(new TestsCompileCheck(), new AssertionsCheck());

    private final Compilation compilation;
    private final Inspected inspected = new Inspected();

    SourceChecks(Compilation compilation) {
        this.compilation = compilation;
    }

    Inspected inspect(List<Definition<Source>> checks, Function<Source, List<Suspect>> suspects) throws IOException {
        Source source = new Source(compilation);
        new Runner<>(source, inspected.findings()).judge(checks);
        if (source.resolves()) {
            source.symbols.classes().forEach(node -> inspected.addClass(node.element().toString(), node.file()));
            inspected.addSuspects(suspects.apply(source));
            inspected.needsGuard = OutsideUses.areIn(source.symbols);
            writeClasses(new ChanceEdits(source));
        }
        return inspected;
    }

    // Writing takes the syntax trees apart, so it comes last. It has errors of its own, such as a method too large.
    private void writeClasses(ChanceEdits chance) throws IOException {
        List<SourceFile> withoutChance = chance.changedFiles();
        compilation.generate();
        if (!compilation.errors().isEmpty()) {
            inspected.findings().revise(Check.COMPILES, CompilesCheck.failure(compilation));
            return;
        }
        if (!withoutChance.isEmpty() && compilation.overwriteWith(withoutChance)) {
            inspected.openOrders.addAll(chance.openOrders);
        }
    }
}
