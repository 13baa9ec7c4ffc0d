package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.CatchWriter;
import bridge.check.rewriting.Effects;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/** A print of an exception, of its message or of other words in its catch, which need not start with [ERROR]. */
public final class PrintedException extends MistakePattern {
    /** The subject of a print that does not use the exception. */
    public static final String FIXED_WORDS = "fixed words";

    private static final Text HINT = new Text(
            "The error line does not start with [ERROR]. Print the exception's message, with [ERROR] once before it.",
            "에러 문구가 [ERROR]로 시작하지 않습니다. [ERROR]가 맨 앞에 한 번만 오도록 예외의 메시지를 출력해주세요.");

    PrintedException() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.callsOf("java\\.io\\.PrintStream\\.print(ln)?|java\\.lang\\.Throwable\\.printStackTrace")
                .flatMap(call -> suspectsAt(call).map(print -> print.safeOnlyIf(new Effects(source).onlyPrints(call))));
    }

    private Stream<Suspect> suspectsAt(Node call) {
        return exceptionIn(call).map(exception -> printingTheMessage(call, exception.text()))
                .orElseGet(() -> call.enclosing(Tree.Kind.CATCH).map(CatchWriter::exceptionOf).stream()
                        .flatMap(caught -> printingTheMessage(call, caught)).map(print -> print.about(FIXED_WORDS)));
    }

    private Stream<Suspect> printingTheMessage(Node call, CharSequence exception) {
        return Stream.of("", "\"[ERROR] \" + ").map(mark -> "System.out.println(" + mark + exception + ".getMessage())")
                .filter(print -> !print.equals(call.text())).map(print -> new Suspect(this, call, call.replace(print)));
    }

    private static Optional<Node> exceptionIn(Node call) {
        return call.descendants().filter(part -> part.is(Tree.Kind.IDENTIFIER))
                .filter(name -> name.element() instanceof VariableElement)
                .filter(name -> Symbols.isSubtype(name.type(), Throwable.class)).findFirst();
    }
}
