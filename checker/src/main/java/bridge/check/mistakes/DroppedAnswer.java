package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Effects;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** A call that reads input, and whose result is not used. */
public final class DroppedAnswer extends MistakePattern {

    private static final Text HINT = new Text(
            "A call asks again, but its answer is dropped. Return it.",
            "다시 입력받고도 그 값을 버립니다. 다시 입력받는 호출의 결과를 return해주세요.");

    DroppedAnswer() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.callsOf(".*").filter(call -> call.parent().is(Tree.Kind.EXPRESSION_STATEMENT))
                .filter(call -> call.type().getKind() != TypeKind.VOID && call.enclosing(Tree.Kind.METHOD)
                        .filter(method -> method.element().asType().toString().endsWith(")" + call.type())).isPresent())
                .filter(call -> !source.calls().chain(call.method(), Symbols::readsInput).isEmpty())
                .map(call -> endingItsBlock(call, "return", new Effects(source)));
    }
}
