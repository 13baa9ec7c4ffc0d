package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Symbols;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;

/** A line that is read, and could be validated on the spot. It is the last resort, as it repeats other validation. */
public final class MissingValidation extends MistakePattern {

    private static final Text HINT = new Text(
            "A bad value gets past this read, and is not refused properly later. Validate the whole line here, and"
                    + " throw IllegalArgumentException for a bad one.",
            "여기서 읽은 잘못된 값이 뒤에서 제대로 걸러지지 않습니다. 읽자마자 줄 전체를 검증하고, 잘못된 값이면"
                    + " IllegalArgumentException을 던져주세요.");
    private static final List<String> BODY = List.of("if (!input.matches(" + Blank.VALID + ")) {",
            "\fthrow " + REFUSAL + ";", "}", "return input;");

    MissingValidation() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.callsOf(".*").filter(call -> Symbols.isSubtype(call.type(), String.class))
                .filter(call -> !source.calls().chain(call.method(), Symbols::readsInput).isEmpty())
                .flatMap(call -> call.enclosing(Tree.Kind.METHOD).stream().map(method -> new Suspect(this, call,
                        new NewMethods(method).add("String " + Blank.VALIDATE + "(String input)", BODY)
                                .edits(call.prepend(Blank.VALIDATE + "("), call.append(")")))));
    }
}
