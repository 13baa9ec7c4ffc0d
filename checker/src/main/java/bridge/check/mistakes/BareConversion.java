package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.rewriting.Blank;
import bridge.check.rewriting.NewMethods;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.stream.Stream;

/** Text turned into a number, where Java's own exception can arise. */
public final class BareConversion extends MistakePattern {

    private static final Text HINT = new Text(
            "Turning text into a number can throw NumberFormatException, whose message is Java's and has no [ERROR]."
                    + " Catch it there, and throw IllegalArgumentException with a message of your own.",
            "문자열을 숫자로 바꿀 때 NumberFormatException이 발생하는데, 자바가 만든 그 메시지에는 [ERROR]가"
                    + " 없습니다. 그 자리에서 잡아 직접 쓴 메시지로 IllegalArgumentException을 던져주세요.");

    BareConversion() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.callsOf("java\\.lang\\.(Integer|Long)\\.(parse\\w+|valueOf)")
                .filter(call -> call.element().toString().endsWith("(java.lang.String)"))
                .flatMap(call -> call.enclosing(Tree.Kind.METHOD).map(method -> suspectAt(call, method)).stream());
    }

    // The method's other conversions of the same text go the same way, so that it is done in one manner.
    private Suspect suspectAt(Node call, Node method) {
        NewMethods added = new NewMethods(method);
        added.add(added.nameOf(call.type()) + " " + Blank.TO_NUMBER + "(String text)", List.of("try {",
                "\freturn " + call.method().text() + "(text);", "} catch (NumberFormatException e) {",
                "\fthrow " + REFUSAL + ";", "}"));
        return new Suspect(this, call, added.edits(method.descendants()
                .filter(other -> other.is(Tree.Kind.METHOD_INVOCATION)
                        && other.tree().toString().equals("" + call.tree()))
                .map(same -> same.method().replace(Blank.TO_NUMBER.toString())).toArray(Edit[]::new)));
    }
}
