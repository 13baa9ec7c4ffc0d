package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Effects;
import bridge.check.rewriting.ErrorPrint;
import bridge.check.rewriting.Statements;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** An exception without a message, or after a printed error. That error becomes its message. */
public final class WordlessRefusal extends MistakePattern {
    /** The subject of an exception whose class is the solution's. */
    public static final String OWN_CLASS = "own class";

    private static final Text HINT = new Text(
            "An exception does not carry its error message. Give it the message, and print that once, in the catch.",
            "예외에 에러 메시지가 담겨 있지 않습니다. 메시지를 예외에 담아 던지고, 출력은 catch에서 한 번만 해주세요.");
    private static final Text TWICE = new Text(
            "The code prints an error and throws it too, so it is printed twice where a catch prints the exception."
                    + " Keep the message in the exception, and delete the print before the throw.",
            "에러 문구를 출력하고 예외에도 담아 던지므로, catch에서 예외를 출력하면 두 번 나옵니다. 메시지는 예외에만"
                    + " 담고, throw 앞의 출력은 지워주세요.");

    WordlessRefusal() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        Stream<Suspect> made = source.nodesOf(Tree.Kind.NEW_CLASS).filter(WordlessRefusal::isThrown)
                .flatMap(thrown -> suspectAt(thrown, source).stream());
        return Stream.concat(made, source.nodesOf(Tree.Kind.MEMBER_REFERENCE)
                .filter(maker -> maker.text().equals("IllegalArgumentException::new"))
                .map(maker -> new Suspect(this, maker, maker.replace("() -> " + REFUSAL))
                        .covering(maker.parent(), maker)));
    }

    private static boolean isThrown(Node made) {
        return made.parent().is(Tree.Kind.THROW)
                || made.parent().is(Tree.Kind.LAMBDA_EXPRESSION) && Symbols.isSubtype(made.type(), Throwable.class);
    }

    private Optional<Suspect> suspectAt(Node made, CompiledSource source) {
        if (!Symbols.isInJdk(made.element())) {
            return ofOwnClass(made, new OwnException(made, source)).map(thrown -> thrown.about(OWN_CLASS));
        }
        Optional<Suspect> suspect = repairOf(made).map(edits -> new Suspect(this, made, edits).safeOnlyIf(
                Stream.concat(Stream.of(made), printBefore(made).stream()).allMatch(new Effects(source)::onlyPrints)));
        if (hasNoMessage(made)) {
            return suspect;
        }
        return suspect.map(found -> found.hinting(TWICE).shownAt(printBefore(made).orElseThrow().location()));
    }

    // Another class in its place can prove the cause, but would drop whatever the learner's class does.
    private Optional<Suspect> ofOwnClass(Node made, OwnException own) {
        if (own.mayHaveAMessage()) {
            return Optional.empty();
        }
        return own.constructorWithAText()
                .map(maker -> new Suspect(this, maker, OwnException.passingItsTextOn(maker)).covering(made, made))
                .or(() -> Optional.of(new Suspect(this, made, made.replace(REFUSAL)).safeOnlyIf(false)));
    }

    private static Optional<List<Edit>> repairOf(Node made) {
        Optional<Node> print = printBefore(made);
        if (print.isPresent()) {
            return ErrorPrint.textOf(print.get())
                    .map(text -> List.of(Statements.remove(print.get()),
                            made.replace(Statements.refusalWith(text))));
        }
        if (hasNoMessage(made)) {
            return Optional.of(List.of(made.replace(REFUSAL)));
        }
        return Optional.empty();
    }

    private static boolean hasNoMessage(Node made) {
        return ((NewClassTree) made.tree()).getArguments().toString().matches("(\"\")?");
    }

    private static Optional<Node> printBefore(Node made) {
        return Statements.before(made.parent()).filter(ErrorPrint::is);
    }
}
