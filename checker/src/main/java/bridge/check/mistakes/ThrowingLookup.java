package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Code that refuses with another exception than IllegalArgumentException, as Optional.get does. */
public final class ThrowingLookup extends MistakePattern {

    private static final Text HINT = new Text(
            "For a bad value the line throws {0}. Throw IllegalArgumentException with an [ERROR] message.",
            "잘못된 값이면 {0}이 발생합니다. 대신 [ERROR] 메시지를 담은 IllegalArgumentException을 던져주세요.");
    private static final Pattern OTHER_EXCEPTION = Pattern.compile("\\b(?!IllegalArgument)\\w+Exception\\b");

    ThrowingLookup() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return Stream.concat(source.callsOf("java\\.util\\.Optional\\.(get|orElseThrow)").flatMap(this::inLookup),
                source.nodesOf(Tree.Kind.THROW).flatMap(this::inThrow));
    }

    private Stream<Suspect> inLookup(Node call) {
        String arguments = ((MethodInvocationTree) call.tree()).getArguments().toString();
        Optional<String> other = OTHER_EXCEPTION.matcher(arguments).results().map(MatchResult::group).findFirst();
        Node optional = call.method().child(((MemberSelectTree) call.method().tree()).getExpression());
        return Stream.of(new Suspect(this, call, new Edit(optional.end(), call.end(), OR_REFUSE))
                .shownAt(call.locationAt(call.method().lastLine())).naming(other.orElse("NoSuchElementException")))
                .filter(any -> arguments.isEmpty() || other.isPresent());
    }

    private Stream<Suspect> inThrow(Node statement) {
        return Stream.of(statement.child(((ThrowTree) statement.tree()).getExpression()))
                .filter(thrown -> !Symbols.isSubtype(thrown.type(), IllegalArgumentException.class))
                .map(thrown -> new Suspect(this, statement, thrown.replace(REFUSAL)).naming(simpleName(thrown.type())));
    }
}
