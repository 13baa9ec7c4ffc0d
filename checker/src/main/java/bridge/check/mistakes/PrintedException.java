package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Effects;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/** A print of an exception or of its message, which need not start with [ERROR]. */
public final class PrintedException extends MistakePattern {

    private static final Text HINT = new Text(
            "The error line does not start with [ERROR]. Print the exception's message, with [ERROR] once before it.",
            "에러 문구가 [ERROR]로 시작하지 않습니다. [ERROR]가 맨 앞에 한 번만 오도록 예외의 메시지를 출력해주세요.");

    PrintedException() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.callsOf("java\\.io\\.PrintStream\\.print(ln)?|java\\.lang\\.Throwable\\.printStackTrace")
                .flatMap(call -> exceptionIn(call).stream().flatMap(exception -> Stream.of("", "\"[ERROR] \" + ")
                        .map(mark -> "System.out.println(" + mark + exception.text() + ".getMessage())")
                        .filter(print -> !print.equals(call.text()))
                        .map(print -> new Suspect(this, call, call.replace(print))
                                .safeOnlyIf(new Effects(source).onlyPrints(call)))));
    }

    private static Optional<Node> exceptionIn(Node call) {
        return call.descendants().filter(part -> part.is(Tree.Kind.IDENTIFIER))
                .filter(name -> name.element() instanceof VariableElement)
                .filter(name -> Symbols.isSubtype(name.type(), Throwable.class)).findFirst();
    }
}
