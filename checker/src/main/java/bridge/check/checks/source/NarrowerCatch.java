package bridge.check.checks.source;

import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Statements;
import bridge.check.solution.Edit;
import bridge.text.Text;
import bridge.text.Visible;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.TryTree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeMirror;

/** What can stand in the place of one catch of Exception or Throwable: as a hint, and as the edits that it asks for. */
final class NarrowerCatch {
    static final Text CATCH = new Text("In place of Exception or Throwable, catch {0}.",
            "Exception이나 Throwable 대신 다음 타입을 잡아주세요: {0}.");
    private static final Text NEEDLESS = new Text(
            "An earlier catch of the same try already takes IllegalArgumentException. Delete the broad catch.",
            "같은 try의 앞쪽 catch가 이미 IllegalArgumentException을 잡습니다. Exception이나 Throwable을 잡는 catch는 지워주세요.");
    private static final Text THROWN_TOO = new Text(
            "The code throws Exception or Throwable itself. First write IllegalArgumentException for that at {0}. {1}",
            "코드가 Exception이나 Throwable을 직접 던집니다. 먼저 {0}의 그 타입을 IllegalArgumentException으로"
                    + " 바꿔주세요. {1}");

    private final Node clause;
    private final ThrownTypes thrown;
    /** Those that no earlier catch of its try takes. */
    private final List<TypeElement> left;

    NarrowerCatch(Node clause, CompiledSource source) {
        this.clause = clause;
        this.thrown = new ThrownTypes(clause.parent(), source);
        this.left = new ArrayList<>(thrown.checked);
        source.compilation.classNamed(IllegalArgumentException.class.getName()).ifPresent(left::add);
        if (endsTheWholeGame(source)) {
            source.compilation.classNamed(NoSuchElementException.class.getName()).ifPresent(left::add);
        }
        left.removeIf(this::isCaughtEarlier);
    }

    static boolean isBroad(TypeMirror type) {
        return Set.of("java.lang.Exception", "java.lang.Throwable").contains(String.valueOf(type));
    }

    String place() {
        return placeOf(clause);
    }

    Text hint() {
        if (thrown.broadNames.isEmpty()) {
            return onTheCatch();
        }
        return THROWN_TOO.with(thrown.broadNames.stream().map(NarrowerCatch::placeOf).distinct()
                .collect(Collectors.joining(", ")), onTheCatch());
    }

    /** Each line keeps its number. */
    Map<Node, Edit> edits() {
        Map<Node, Edit> edits = new HashMap<>(Map.of(clause, editOfTheCatch()));
        thrown.broadNames.forEach(name -> edits.put(name, name.replace("IllegalArgumentException")));
        return edits;
    }

    private Text onTheCatch() {
        if (left.isEmpty()) {
            return NEEDLESS;
        }
        return CATCH.with(namesOf(left));
    }

    private Edit editOfTheCatch() {
        if (left.isEmpty()) {
            return clause.replace(clause.text().replaceAll("[^\n]", ""));
        }
        return clause.child(((CatchTree) clause.tree()).getParameter().getType()).replace(namesOf(left));
    }

    // Such a catch also takes the end of input, on which a test may rely. One that asks again must not.
    private boolean endsTheWholeGame(CompiledSource source) {
        Node block = clause.parent().child(((TryTree) clause.parent().tree()).getBlock());
        return source.leadsTo(block, Symbols::readsInput) && !source.leadsTo(clause, Symbols::readsInput)
                && source.leadsTo(block, use -> use.element().getSimpleName().contentEquals("printResult"))
                && clause.outwards().noneMatch(Statements::isALoop);
    }

    private boolean isCaughtEarlier(TypeElement type) {
        return ((TryTree) clause.parent().tree()).getCatches().stream().takeWhile(other -> other != clause.tree())
                .map(clause.parent()::child).flatMap(Node::caughtTypes)
                .anyMatch(caught -> Symbols.isSubtype(type.asType(), String.valueOf(caught)));
    }

    private String namesOf(List<TypeElement> types) {
        return types.stream().map(this::nameOf).sorted().collect(Collectors.joining(" | "));
    }

    // A type that the file does not import is named in full.
    private String nameOf(TypeElement type) {
        String owner = type.getEnclosingElement().toString();
        if (owner.equals("java.lang") || owner.equals(String.valueOf(clause.unit().getPackageName()))
                || clause.unit().getImports().stream().map(line -> line.getQualifiedIdentifier().toString())
                .anyMatch(List.of(type.toString(), owner + ".*")::contains)) {
            return type.getSimpleName().toString();
        }
        return type.toString();
    }

    private static String placeOf(Node node) {
        return Visible.of(Location.withoutFolders(node.file())) + ":" + node.firstLine();
    }
}
