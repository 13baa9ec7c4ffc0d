package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.rewriting.Statements;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.TryTree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** A try that begins after the line whose exception it should catch. */
public final class LateTry extends MistakePattern {
    private static final Text HINT = new Text(
            "The bad value's exception is thrown before the try begins. Move the read and its validation into the try.",
            "잘못된 값의 예외가 try에 들어가기 전에 발생합니다. 입력과 검증을 try 안으로 옮겨주세요.");
    private static final int MOST_STATEMENTS = 3;

    LateTry() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return catchesThatGoOn(source).map(Node::parent).flatMap(tried -> Stream
                .iterate(Statements.before(tried), Optional::isPresent, later -> Statements.before(later.get()))
                .limit(MOST_STATEMENTS).map(first -> new Suspect(this, first.get(), movedInto(tried, first.get()))));
    }

    private static List<Edit> movedInto(Node tried, Node first) {
        Node last = Statements.before(tried).orElseThrow();
        long inside = tried.child(((TryTree) tried.tree()).getBlock()).start() + 1;
        String lines = Statements.indented(Statements.linesOf(first, last), tried.indent() + "\f");
        return List.of(Statements.replace(first, last, "try {\n" + lines), new Edit(last.end(), inside, ""));
    }
}
