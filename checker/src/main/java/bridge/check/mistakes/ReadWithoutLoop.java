package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.text.Text;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/**
 * A read that is not tried again when its value is refused. Each way to put a loop around it is a suspect: the whole
 * method, a few statements, or one call, whose method is then the subject.
 */
public final class ReadWithoutLoop extends MistakePattern {

    /** For a question that does ask again after other bad values. */
    public static final Text ESCAPES = new Text(
            "Other bad values are asked for again, but for this one the line throws an exception that gets past that."
                    + " Catch it too, print [ERROR] and ask again.",
            "다른 잘못된 값은 다시 입력받지만, 이 값은 이 줄에서 던진 예외가 그 처리를 벗어납니다."
                    + " 이 예외도 잡아 [ERROR]를 출력하고 다시 입력받아주세요.");

    private static final Text HINT = new Text(
            "After a bad value the game must go on from this read. Give the read and its validation a loop, whose"
                    + " catch prints [ERROR] and goes round again.",
            "잘못된 값이면 이 입력부터 다시 진행해야 합니다. 입력과 검증을 반복문으로 감싸고, catch에서 [ERROR]를"
                    + " 출력한 뒤 다시 입력받아주세요.");
    private static final int MOST_STATEMENTS = 6;
    /** By so many lines a whole method may be longer than a part of it, and still read better. */
    private static final int WORTH_OF_A_WHOLE = 3;

    ReadWithoutLoop() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        Set<Tree> methods = new HashSet<>();
        return source.statementsLeadingTo(Symbols::readsInput).filter(read -> read.end() > 0)
                .flatMap(read -> read.enclosing(Tree.Kind.METHOD).stream().flatMap(method -> Stream.of(
                        Stream.of(method).filter(each -> methods.add(each.tree())).flatMap(this::aroundWhole),
                        runsAt(read).flatMap(run -> aroundStatements(run, method)),
                        callsThatRead(read, source).flatMap(call -> aroundCall(call, method))).flatMap(ways -> ways)));
    }

    private Stream<Suspect> aroundWhole(Node method) {
        MethodTree tree = (MethodTree) method.tree();
        LoopBody body = new LoopBody(Statements.of(method.child(tree.getBody())));
        return body.waysToCatch().filter(any -> tree.getReturnType() != null)
                .map(catches -> new Suspect(this, method, new LoopWriter(method, catches).aroundWholeMethod(body))
                        .moving(body, WORTH_OF_A_WHOLE));
    }

    private Stream<Suspect> aroundStatements(List<Node> run, Node method) {
        Extraction moved = new Extraction(run, method);
        return moved.body.waysToCatch()
                .flatMap(catches -> new LoopWriter(method, catches).aroundStatements(moved).stream())
                .map(edits -> new Suspect(this, run.get(0), edits).covering(run.get(0), run.get(run.size() - 1))
                        .moving(moved.body, 0));
    }

    private Stream<Suspect> aroundCall(Node call, Node method) {
        return new LoopWriter(method, Blank.CATCHES.toString()).aroundCall(call).stream()
                .map(edits -> new Suspect(this, call, edits).about(call.element().getSimpleName().toString()));
    }

    /** Returns the runs of statements that start with the read, or with the one before it, which may ask. */
    private static Stream<List<Node>> runsAt(Node read) {
        List<Node> block = Statements.of(read.parent());
        int at = block.size() - Statements.after(read).size() - 1;
        return IntStream.rangeClosed(Math.max(0, at - 1), at).boxed()
                .filter(first -> first == at || block.get(first).is(Tree.Kind.EXPRESSION_STATEMENT))
                .flatMap(first -> IntStream.rangeClosed(at + 1, Math.min(block.size(), at + MOST_STATEMENTS))
                        .mapToObj(end -> block.subList(first, end)));
    }

    // Those in a block within the statement belong to a statement of that block.
    private static Stream<Node> callsThatRead(Node statement, CompiledSource source) {
        return statement.descendants().filter(call -> call.is(Tree.Kind.METHOD_INVOCATION))
                .filter(call -> call.enclosing(Tree.Kind.BLOCK).orElseThrow().tree() == statement.parent().tree())
                .filter(call -> call.type().getKind() != TypeKind.VOID && call.parent().tree() != statement.tree())
                .filter(call -> call.descendants().filter(part -> part.is(Tree.Kind.METHOD_INVOCATION))
                        .anyMatch(part -> !source.calls().chain(part.method(), Symbols::readsInput).isEmpty()));
    }
}
