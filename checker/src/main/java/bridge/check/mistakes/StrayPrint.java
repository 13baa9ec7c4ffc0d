package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Effects;
import bridge.check.rewriting.Statements;
import bridge.text.Text;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.Tree;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;

/** A statement that prints, and that may have to go. */
public final class StrayPrint extends MistakePattern {

    private static final Text HINT = new Text(
            "A statement prints a line that the assignment's output does not have at that point. Remove it.",
            "과제의 출력에 없는 줄을 출력합니다. 그 줄을 출력하는 코드를 지워주세요.");

    StrayPrint() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.statementsLeadingTo(Symbols::prints)
                .filter(statement -> statement.is(Tree.Kind.EXPRESSION_STATEMENT))
                .map(print -> suspectAt(print, withWhatItEmpties(print), new Effects(source)));
    }

    private Suspect suspectAt(Node print, Node removed, Effects effects) {
        boolean leavesNothingEmpty = removed.parent().is(Tree.Kind.BLOCK) && Statements.of(removed.parent()).size() > 1;
        Suspect stray = new Suspect(this, print, Statements.remove(removed))
                .safeOnlyIf(leavesNothingEmpty && effects.onlyPrints(removed));
        if (printsWhatItIsGiven(print)) {
            return stray.heavierBy(1);
        }
        return stray;
    }

    // Such a line is the caller's, so the call is the first thing to go.
    private static boolean printsWhatItIsGiven(Node print) {
        return print.descendants().filter(part -> part.is(Tree.Kind.IDENTIFIER))
                .anyMatch(name -> name.element().getKind() == ElementKind.PARAMETER
                        && Symbols.isSubtype(name.type(), String.class));
    }

    /** Returns the outermost if or loop that holds nothing else, or the statement itself. */
    private static Node withWhatItEmpties(Node statement) {
        Node owner = statement.parent();
        if (owner.is(Tree.Kind.BLOCK) && Statements.of(owner).size() == 1) {
            owner = owner.parent();
        }
        if (Statements.isALoop(owner) || owner.is(Tree.Kind.IF) && ((IfTree) owner.tree()).getElseStatement() == null) {
            return withWhatItEmpties(owner);
        }
        return statement;
    }
}
