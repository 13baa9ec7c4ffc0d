package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Blank;
import bridge.check.rewriting.NewMethods;
import bridge.model.BridgeSize;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;
import javax.lang.model.type.TypeKind;

/** A value that nothing validates: a line as it is read, or a length once it is a number. Its subject is its type. */
public final class MissingValidation extends MistakePattern {
    public static final String OF_A_LINE = "String";
    public static final String OF_A_NUMBER = "int";
    private static final Text HINT = new Text(
            "Nothing validates what is read. Throw IllegalArgumentException for a value that the assignment rules out.",
            "입력값을 검증하지 않습니다. 과제가 허용하지 않는 값이면 IllegalArgumentException을 던져주세요.");

    MissingValidation() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.callsOf(".*").filter(call -> call.enclosing(Tree.Kind.METHOD).isPresent())
                .filter(call -> source.leadsTo(call, Symbols::readsInput)).flatMap(this::suspectAt);
    }

    private Stream<Suspect> suspectAt(Node call) {
        if (Symbols.isSubtype(call.type(), String.class)) {
            return Stream.of(validating(call, OF_A_LINE + " input", "!input.matches(" + Blank.VALID + ")"));
        }
        if (call.type().getKind() == TypeKind.INT) {
            return Stream.of(validating(call, OF_A_NUMBER + " size",
                    "size < " + BridgeSize.MIN + " || size > " + BridgeSize.MAX));
        }
        return Stream.empty();
    }

    private Suspect validating(Node call, String parameter, String isBad) {
        String[] typeAndName = parameter.split(" ");
        NewMethods added = new NewMethods(call.enclosing(Tree.Kind.METHOD).orElseThrow())
                .add(typeAndName[0] + " " + Blank.VALIDATE + "(" + parameter + ")",
                        List.of("if (" + isBad + ") {", "\fthrow " + REFUSAL + ";", "}",
                                "return " + typeAndName[1] + ";"));
        return new Suspect(this, call, added.edits(call.prepend(Blank.VALIDATE + "("), call.append(")")))
                .about(typeAndName[0]);
    }
}
