package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.io.Flushable;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/** A write to a writer or a stream that may hold its text back. A flush after each can prove a cause. */
public final class UnflushedWrite extends MistakePattern {
    private static final Text HINT = new Text(
            "The code prints through a writer that holds the text back, so it does not reach the screen in time. Call"
                    + " flush() on that writer after printing, or print with System.out.",
            "Writer에 쓴 내용이 버퍼에 남아 제때 화면에 나오지 않습니다. 출력한 뒤 그 Writer의 flush()를 호출하거나"
                    + " System.out으로 출력해주세요.");
    private static final Pattern WRITES = Pattern.compile("java\\.io\\.\\w+\\.(write|print\\w*|format|append|newLine)");

    UnflushedWrite() {
        super(HINT);
    }

    // The flush stays on the statement's last line, so that every line keeps its number.
    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.symbols.usesAndCreations().filter(use -> WRITES.matcher(use.memberName()).matches())
                .flatMap(write -> write.enclosing(Tree.Kind.EXPRESSION_STATEMENT)
                        .filter(statement -> statement.parent().is(Tree.Kind.BLOCK))
                        .flatMap(statement -> writerIn(write).map(writer ->
                                new Suspect(this, statement, statement.append(" " + writer.text() + ".flush();"))))
                        .stream());
    }

    private static Optional<Node> writerIn(Node write) {
        return write.descendants().filter(part -> part.element() instanceof VariableElement).findFirst()
                .filter(name -> Symbols.isSubtype(name.type(), Flushable.class))
                .filter(name -> !name.memberName().startsWith("java.lang.System."));
    }
}
