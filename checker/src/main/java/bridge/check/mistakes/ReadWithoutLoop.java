package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Extraction;
import bridge.check.rewriting.LoopWriter;
import bridge.check.rewriting.Statements;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/**
 * A read that is not tried again when its value is refused. Each way to hand it to a helper that asks again is a
 * suspect: a few statements, or one call, whose method is then the subject.
 */
public final class ReadWithoutLoop extends MistakePattern {
    /** For a question that has its loop, or asks again after other bad values. */
    public static final Text ESCAPES = new Text(
            "There is code that asks again, but the exception of one bad value does not get there. Print [ERROR] and"
                    + " ask again for that value too.",
            "다시 입력받는 코드는 있지만, 어떤 잘못된 값의 예외는 그 코드까지 전달되지 않습니다."
                    + " 그때도 [ERROR]를 출력하고 다시 입력받아주세요.");
    private static final Text HINT = new Text(
            "After a bad value the game must ask the same question again. Give the read and its validation a loop,"
                    + " whose catch prints [ERROR] and goes round again.",
            "잘못된 값이면 같은 질문을 다시 해야 합니다. 입력과 검증을 반복문으로 감싸고, catch에서 [ERROR]를"
                    + " 출력한 뒤 다시 입력받아주세요.");
    private static final int MOST_STATEMENTS = 6;
    /** A weight counts characters. A new method weighs as much as a long line, and playing on far more. */
    private static final int OF_A_METHOD = 120;
    private static final int OF_PLAYING_ON = 1000;

    ReadWithoutLoop() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        AskingHelpers helpers = new AskingHelpers(this, source);
        return source.statementsLeadingTo(Symbols::readsInput).filter(read -> read.end() > 0)
                .flatMap(read -> read.enclosing(Tree.Kind.METHOD).stream().flatMap(method -> {
                    Loops loops = new Loops(method, source, helpers);
                    return Stream.concat(callsThatRead(read, source).filter(loops::asksOnce).map(loops::aroundCall),
                            runsAt(read).filter(run -> run.stream().allMatch(loops::asksOnce))
                                    .flatMap(run -> loops.aroundStatements(run).stream()));
                }));
    }

    /** Returns the runs of statements that start with the read, or with one of the two before it, which may ask. */
    private static Stream<List<Node>> runsAt(Node read) {
        List<Node> block = Statements.of(read.parent());
        int at = block.size() - Statements.after(read).size() - 1;
        return IntStream.rangeClosed(Math.max(0, at - 2), at).boxed()
                .flatMap(first -> IntStream.rangeClosed(at + 1, Math.min(block.size(), at + MOST_STATEMENTS))
                        .mapToObj(end -> block.subList(first, end)))
                .filter(run -> run.size() > 1 || Statements.isALoop(read));
    }

    // Those in a block within the statement belong to a statement of that block.
    private static Stream<Node> callsThatRead(Node statement, CompiledSource source) {
        return statement.descendants()
                .filter(call -> call.is(Tree.Kind.METHOD_INVOCATION) || call.is(Tree.Kind.NEW_CLASS))
                .filter(call -> call.enclosing(Tree.Kind.BLOCK).orElseThrow().tree() == statement.parent().tree())
                .filter(call -> source.leadsTo(call, Symbols::readsInput));
    }

    private static boolean playsOn(Node use) {
        return use.element().getSimpleName().toString().matches("makeBridge|move|retry|printMap|printResult");
    }

    /** The loops within one method. */
    private final class Loops {
        private final Node method;
        private final CompiledSource source;
        private final AskingHelpers helpers;

        Loops(Node method, CompiledSource source, AskingHelpers helpers) {
            this.method = method;
            this.source = source;
            this.helpers = helpers;
        }

        /** Tells whether the code neither holds nor calls a loop that asks for move after move. */
        boolean asksOnce(Node code) {
            return source.calls().reachedFrom(code).filter(use -> use.element() instanceof ExecutableElement)
                    .flatMap(use -> use.outwards().takeWhile(outer -> outer.tree() != code.parent().tree()))
                    .filter(Statements::isALoop).noneMatch(loop -> source.leadsTo(loop, Symbols::readsInput)
                            && source.leadsTo(loop, ReadWithoutLoop::playsOn));
        }

        Suspect aroundCall(Node call) {
            return suspect(List.of(call), writer().aroundCall(call), call.type().getKind() == TypeKind.VOID)
                    .about(call.element().getSimpleName().toString());
        }

        Optional<Suspect> aroundStatements(List<Node> run) {
            Extraction moved = new Extraction(run, method);
            return writer().aroundStatements(moved)
                    .map(edits -> suspect(run, edits, moved.type().isEmpty()).heavierBy(OF_A_METHOD));
        }

        private Suspect suspect(List<Node> code, List<Edit> edits, boolean isVoid) {
            Suspect loop = new Suspect(ReadWithoutLoop.this, code.get(0), edits)
                    .covering(code.get(0), code.get(code.size() - 1)).helpedBy(helpers.forMethod(method));
            code.forEach(part -> loop.heavierBy(weightOf(part)));
            if (isVoid) {
                return loop.heavierBy(2 * OF_A_METHOD);
            }
            return loop;
        }

        private int weightOf(Node code) {
            if (source.leadsTo(code, ReadWithoutLoop::playsOn) || Statements.isALoop(code)) {
                return OF_PLAYING_ON + code.text().length();
            }
            return code.text().length();
        }

        private LoopWriter writer() {
            return new LoopWriter(method, helpers.atTheEndOf(method.parent()));
        }
    }
}
