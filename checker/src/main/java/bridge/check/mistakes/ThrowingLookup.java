package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Effects;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.ThrowTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Code that refuses with another exception than IllegalArgumentException, as Optional.get does. */
public final class ThrowingLookup extends MistakePattern {

    private static final Text HINT = new Text(
            "For a bad value the code throws {0}. Throw IllegalArgumentException instead.",
            "잘못된 값을 받으면 {0} 예외가 발생합니다. 대신 IllegalArgumentException을 던져주세요.");
    private static final Pattern OTHER_EXCEPTION = Pattern.compile("\\b(?!IllegalArgument)\\w+Exception\\b");

    ThrowingLookup() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        Effects effects = new Effects(source);
        return Stream.concat(source.callsOf("java\\.util\\.Optional\\.(get|orElseThrow)")
                        .flatMap(call -> inLookup(call, effects)),
                source.nodesOf(Tree.Kind.THROW).flatMap(statement -> inThrow(statement, effects)));
    }

    private Stream<Suspect> inLookup(Node call, Effects effects) {
        String arguments = ((MethodInvocationTree) call.tree()).getArguments().toString();
        Optional<String> other = OTHER_EXCEPTION.matcher(arguments).results().map(MatchResult::group).findFirst();
        if (!arguments.isEmpty() && other.isEmpty()) {
            return Stream.empty();
        }
        return Stream.of(new Suspect(this, call, lastCallAs(OR_REFUSE, call))
                .safeOnlyIf(call.arguments().stream().allMatch(effects::onlyPrints))
                .shownAt(call.locationAt(call.method().lastLine())).about(other.orElse("NoSuchElementException")));
    }

    private Stream<Suspect> inThrow(Node statement, Effects effects) {
        return Stream.of(statement.child(((ThrowTree) statement.tree()).getExpression()))
                .filter(thrown -> !Symbols.isSubtype(thrown.type(), IllegalArgumentException.class))
                .map(thrown -> new Suspect(this, statement, asRefusal(thrown)).about(simpleName(thrown.type()))
                        .safeOnlyIf(effects.onlyPrints(thrown)));
    }

    // Its own message stays.
    private static Edit asRefusal(Node thrown) {
        if (thrown.is(Tree.Kind.NEW_CLASS) && ((NewClassTree) thrown.tree()).getArguments().size() == 1) {
            return thrown.child(((NewClassTree) thrown.tree()).getIdentifier()).replace("IllegalArgumentException");
        }
        return thrown.replace(REFUSAL);
    }
}
