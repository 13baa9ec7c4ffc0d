package bridge.check.javac;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.judging.NotJudged;
import bridge.check.judging.Prerequisite;
import bridge.check.solution.SolutionFiles;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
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
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;

/** The evidence of the source checks: sources, compiled as far as their errors allow. */
public final class CompiledSource {

    /** For a check that the syntax alone decides, so it is judged even when a name does not resolve. */
    public static final Prerequisite<CompiledSource> PARSES = notJudgedUnless(CheckId.COMPILES,
            source -> source.parses);
    /** For a check that goes by resolved symbols, from which static imports and getters hide nothing. */
    public static final Prerequisite<CompiledSource> RESOLVES = notJudgedUnless(CheckId.COMPILES,
            CompiledSource::resolves);

    private static final Text ERRORS = new Text("Does not compile for Java 11", "Java 11로 컴파일되지 않습니다");

    public final Compilation compilation;
    public final Symbols symbols;
    /** Nobody reads the hints on a repair that is only tried. */
    public final boolean needsHints;

    private final boolean parses;
    private final List<Node> written = new ArrayList<>();

    private CallGraph calls;

    // The syntax is collected before the analysis, which adds constructors that nobody wrote.
    public CompiledSource(Compilation compilation, boolean needsHints) throws IOException {
        this.compilation = compilation;
        this.needsHints = needsHints;
        compilation.parse();
        this.parses = compilation.found.isEmpty();
        List<Node> analysed = new ArrayList<>();
        if (parses) {
            written.addAll(compilation.nodes());
            compilation.analyze();
            analysed.addAll(compilation.nodes());
        }
        this.symbols = new Symbols(analysed);
    }

    public boolean resolves() {
        return compilation.found.isEmpty();
    }

    public CallGraph calls() {
        if (calls == null) {
            calls = new CallGraph(symbols);
        }
        return calls;
    }

    /** Tells whether some code holds a wanted use, or a call that leads to one. */
    public boolean leadsTo(Node code, Predicate<Node> wanted) {
        return code.descendants().filter(Symbols::isUseOrCreation)
                .anyMatch(use -> !calls().chain(use, wanted).isEmpty());
    }

    /** Returns the statements of blocks that hold a wanted use, or a call that leads to one. */
    public Stream<Node> statementsLeadingTo(Predicate<Node> wanted) {
        Map<Element, Boolean> leads = new HashMap<>();
        Set<Tree> seen = new HashSet<>();
        return symbols.usesAndCreations().filter(use -> use.element() instanceof ExecutableElement)
                .filter(use -> leads.computeIfAbsent(use.element(), method -> !calls().chain(use, wanted).isEmpty()))
                .flatMap(use -> use.outwards().takeWhile(outer -> !(outer.tree() instanceof ClassTree)))
                .filter(outer -> outer.parent().is(Tree.Kind.BLOCK) && seen.add(outer.tree()));
    }

    /** Without the class, {@code provided-classes} fails, and a rule about it has no meaning. */
    public void requireGivenClass(String simpleName) {
        if (symbols.classesNamed(simpleName).isEmpty()) {
            throw new NotJudged(Finding.skipUntil(CheckId.PROVIDED_CLASSES));
        }
    }

    /** Writes the classes. That takes the syntax trees apart, and has errors of its own, such as a method too large. */
    public Optional<Finding> writeClasses() {
        try {
            List<SourceFile> withoutChance = new ChanceEdits(this).changedFiles();
            compilation.generate();
            if (resolves() && !withoutChance.isEmpty()) {
                compilation.overwriteWith(withoutChance);
            }
            return errors();
        } catch (IOException cause) {
            throw NotJudged.byFailedWrite(cause);
        }
    }

    /** Returns the compiler's errors, if it has found any so far. */
    public Optional<Finding> errors() {
        if (resolves()) {
            return Optional.empty();
        }
        return extraBrace().or(() -> Optional.of(failureWith(compilation.errors()).withHints(CompileHints.of(this))));
    }

    public static Finding failureWith(List<Location> errors) {
        return Finding.failAt(ERRORS, errors).scoringZero()
                .withRemedies(remedy -> remedy.withNextStep(CompileHints.FIRST_ERROR));
    }

    // The file's later errors all follow from the brace.
    private Optional<Finding> extraBrace() {
        if (parses) {
            return Optional.empty();
        }
        return compilation.sources.stream().flatMap(file -> ExtraBrace.in(file).stream()).findFirst().map(brace -> {
            Set<String> files = new HashSet<>();
            return failureWith(compilation.errors().stream()
                    .filter(error -> files.add(error.file()) || !error.file().equals(brace.file()))
                    .collect(Collectors.toList())).placedFirstAt(List.of(brace)).withLastHint(ExtraBrace.HINT);
        });
    }

    public SolutionFiles files() {
        return new SolutionFiles(Path.of(compilation.sources.get(0).folder));
    }

    public Stream<Node> nodesOf(Tree.Kind kind) {
        return written.stream().filter(node -> node.is(kind));
    }

    /** Returns the calls of the methods whose full names match. */
    public Stream<Node> callsOf(String method) {
        Predicate<String> isWanted = Pattern.compile(method).asMatchPredicate();
        return nodesOf(Tree.Kind.METHOD_INVOCATION)
                .filter(call -> call.element() != null && isWanted.test(call.memberName()));
    }

    public List<Location> linesOf(Tree.Kind kind) {
        return Node.locationsOf(nodesOf(kind));
    }

    public List<Location> find(Function<Node, Optional<Location>> rule) {
        return written.stream().map(rule).flatMap(Optional::stream)
                .sorted(Comparator.comparing(Location::file).thenComparingLong(Location::line))
                .collect(Collectors.toList());
    }

    /** Returns each line with a use that matches. An import alone does nothing, and is left out. */
    public List<Location> linesUsing(Predicate<Node> matching) {
        return symbols.linesWith(matching.and(use -> use.outwards().noneMatch(outer -> outer.is(Tree.Kind.IMPORT))));
    }
}
