package bridge.check.source;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Location;
import bridge.check.run.Prerequisite;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** The evidence of the source checks: a solution, compiled as far as its errors allow. */
final class Source {

    /** For a check that the syntax alone decides, so it is judged even when a name does not resolve. */
    static final Prerequisite<Source> PARSES = notJudgedUnless(Check.COMPILES, source -> source.parses);
    /** For a check that goes by resolved symbols, from which static imports and getters hide nothing. */
    static final Prerequisite<Source> RESOLVES = notJudgedUnless(Check.COMPILES, Source::resolves);

    final Compilation compilation;
    final Symbols symbols;

    private final boolean parses;
    private final List<Node> written = new ArrayList<>();

    private CallGraph calls;

    // The syntax is collected before the analysis, which adds constructors that nobody wrote.
    Source(Compilation compilation) throws IOException {
        this.compilation = compilation;
        compilation.parse();
        this.parses = compilation.errors().isEmpty();
        List<Node> analysed = new ArrayList<>();
        if (parses) {
            written.addAll(compilation.nodes());
            compilation.analyze();
            analysed.addAll(compilation.nodes());
        }
        this.symbols = new Symbols(analysed);
    }

    boolean resolves() {
        return compilation.errors().isEmpty();
    }

    CallGraph calls() {
        if (calls == null) {
            calls = new CallGraph(symbols);
        }
        return calls;
    }

    /** Returns the statements of blocks that hold a wanted use, or a call that leads to one. */
    Stream<Node> statementsLeadingTo(Predicate<Node> wanted) {
        Map<Element, Boolean> leads = new HashMap<>();
        Set<Tree> seen = new HashSet<>();
        return symbols.usesAndCreations().filter(use -> use.element() instanceof ExecutableElement)
                .filter(use -> leads.computeIfAbsent(use.element(), method -> !calls().chain(use, wanted).isEmpty()))
                .flatMap(use -> use.outwards().takeWhile(outer -> !(outer.tree() instanceof ClassTree)))
                .filter(outer -> outer.parent().is(Tree.Kind.BLOCK) && seen.add(outer.tree()));
    }

    boolean declares(String simpleName) {
        return !symbols.classesNamed(simpleName).isEmpty();
    }

    SolutionFiles files() {
        return new SolutionFiles(Path.of(compilation.sources.get(0).folder));
    }

    Stream<Node> nodesOf(Tree.Kind kind) {
        return written.stream().filter(node -> node.is(kind));
    }

    List<Location> linesOf(Tree.Kind kind) {
        return Node.locationsOf(nodesOf(kind));
    }

    List<Location> find(Function<Node, Optional<Location>> rule) {
        return written.stream().map(rule).flatMap(Optional::stream)
                .sorted(Comparator.comparing(Location::file).thenComparingLong(Location::line))
                .collect(Collectors.toList());
    }

    /** Returns each line with a use that matches. An import alone does nothing, and is left out. */
    List<Location> linesUsing(Predicate<Node> matching) {
        return symbols.linesWith(matching.and(use -> use.outwards().noneMatch(outer -> outer.is(Tree.Kind.IMPORT))));
    }
}
