package bridge.check.facts;

import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Location;
import bridge.check.javac.ChanceEdits;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Counting;
import bridge.check.javac.LineRange;
import bridge.check.javac.Node;
import bridge.check.javac.OutsideUses;
import bridge.check.javac.Symbols;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.UnthrownException;
import bridge.check.rewriting.NameBindings;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Optional;
import java.util.TreeMap;

/** What came of compiling sources: the findings that they decide, and what later checks need to know of them. */
public final class CompileResult implements Serializable {

    private static final long serialVersionUID = 1L;

    public final Findings findings;
    /** Whether every name resolved. If not, nothing below is known. */
    public boolean resolves;
    /** Whether the code could reach a file, a process or the network. */
    public boolean needsGuard;
    public final TreeMap<String, String> fileOfClass = new TreeMap<>();
    /** Where each member and annotation is, by a name such as {@code Game.move} or {@code GameTest.moves@Test}. */
    public final HashMap<String, Location> declarations = new HashMap<>();
    /** The calls that make a map or a set whose order Java leaves open, and whose order could show. */
    public final ArrayList<Location> openOrders = new ArrayList<>();
    /** The catch clauses that only an exception which the assignment names can enter. */
    public final ArrayList<LineRange> handlers = new ArrayList<>();
    /** The exceptions that are made and never thrown. */
    public final ArrayList<LineRange> unthrown = new ArrayList<>();
    public final StandardStreams streams = new StandardStreams();
    public final ArrayList<Location> unclosedMocks = new ArrayList<>();
    /** They are looked for only once a check has failed. */
    public final ArrayList<Suspect> suspects = new ArrayList<>();
    public final NameBindings names = new NameBindings();

    // What is wrong for a check that is judged later, or null.
    private Finding inGivenClasses;
    private Finding inErrorType;
    private Finding forCourseTests;
    private Finding inAssertions;
    private Finding inNames;

    public CompileResult(Findings findings) {
        this.findings = findings;
    }

    public void learnFromMain(CompiledSource source) {
        if (source.resolves()) {
            inGivenClasses = GivenClassShapes.faultIn(source).orElse(null);
            inErrorType = ErrorTypeUse.faultIn(source).orElse(null);
            forCourseTests = CourseTestFit.faultIn(source).orElse(null);
            source.nodesOf(Tree.Kind.CATCH).filter(clause -> clause.caughtTypes().allMatch(Symbols::isRefusal))
                    .forEach(clause -> handlers.add(new LineRange(clause, clause)));
            streams.learnFrom(source);
            UnthrownException.allIn(source).forEach(made -> unthrown.add(new LineRange(made, made)));
            learnFrom(source);
        }
    }

    public void learnFromTests(CompiledSource source) {
        if (source.resolves()) {
            inAssertions = TestAssertions.faultIn(source).orElse(null);
            inNames = ReportFileNames.faultIn(source).orElse(null);
            unclosedMocks.addAll(UnclosedMocks.in(source));
            learnFrom(source);
        }
    }

    private void learnFrom(CompiledSource source) {
        resolves = true;
        needsGuard = OutsideUses.areIn(source.symbols);
        openOrders.addAll(new ChanceEdits(source).openOrders);
        source.symbols.classes().forEach(node -> fileOfClass.put(node.element().toString(), node.file()));
        source.nodesOf(Tree.Kind.METHOD).forEach(this::declare);
        source.nodesOf(Tree.Kind.VARIABLE).filter(field -> field.parent().tree() instanceof ClassTree)
                .forEach(field -> declarations.putIfAbsent(nameOf(field), field.location()));
    }

    public Optional<Location> placeOf(String member) {
        return Optional.ofNullable(declarations.get(member));
    }

    public Optional<Finding> faultInGivenClasses() {
        return Optional.ofNullable(inGivenClasses);
    }

    public Optional<Finding> faultInErrorType() {
        return Optional.ofNullable(inErrorType);
    }

    /** Returns why the course's tests would not compile, if the source shows that. */
    public Optional<Finding> faultForCourseTests() {
        return Optional.ofNullable(forCourseTests);
    }

    public Optional<Finding> faultInAssertions() {
        return Optional.ofNullable(inAssertions);
    }

    /** Returns why Gradle could not report on the tests, whatever their results. */
    public Optional<Finding> faultInNames() {
        return Optional.ofNullable(inNames);
    }

    private void declare(Node method) {
        declarations.putIfAbsent(nameOf(method), Location.quoting(method.file(), Counting.signatureLine(method),
                method.element().getSimpleName() + "()"));
        ((MethodTree) method.tree()).getModifiers().getAnnotations().stream().map(method::child)
                .forEach(mark -> declarations.putIfAbsent(nameOf(method) + mark.text(), mark.location()));
    }

    private static String nameOf(Node member) {
        return member.element().getEnclosingElement().getSimpleName() + "." + member.element().getSimpleName();
    }
}
