package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.MemberSelectTree;
import java.util.stream.Stream;

/** A call that changes a text. Taking it out can prove a cause, but the changed text may be needed: it is no patch. */
public final class ChangedValue extends MistakePattern {
    private static final Text HINT = new Text(
            "The typed value is changed by {0} before it is validated, so a bad value passes. Validate the line just as"
                    + " it was typed.",
            "입력값을 검증하기 전에 {0} 메서드로 바꿔서 잘못된 값도 통과합니다. 입력받은 그대로 검증해주세요.");

    ChangedValue() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return Stream.of("toUpperCase", "substring", "replace", "replaceAll").flatMap(name ->
                source.callsOf("java\\.lang\\.String\\." + name).map(call -> suspectAt(call).about(name)));
    }

    private Suspect suspectAt(Node call) {
        Node text = call.child(((MemberSelectTree) call.method().tree()).getExpression());
        return new Suspect(this, call, new Edit(text.end(), call.end(), "")).safeOnlyIf(false)
                .shownAt(call.locationAt(call.method().lastLine()));
    }
}
