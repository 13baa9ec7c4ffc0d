package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.rewriting.CatchWriter;
import bridge.check.rewriting.ErrorPrinters;
import bridge.check.rewriting.ErrorStyle;
import bridge.check.rewriting.NewMethods;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.function.Function;
import java.util.stream.Stream;

/** A catch that asks again, and could print an error first. */
public final class SilentCatch extends MistakePattern {

    private static final Text HINT = new Text(
            "A catch takes the bad value's exception, and prints nothing for it. Print an [ERROR] line in that catch.",
            "잘못된 값의 예외를 잡고도 아무것도 출력하지 않습니다. 그 catch에서 [ERROR] 문구를 출력해주세요.");

    SilentCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        ErrorPrinters printers = new ErrorPrinters(source);
        return catchesThatGoOn(source).filter(clause -> clause.enclosing(Tree.Kind.METHOD).isPresent())
                .flatMap(clause -> Stream.of(ErrorStyle.MARKED, ErrorStyle.UNMARKED, ErrorStyle.WORDLESS)
                        .flatMap(style -> printers.statements(style, CatchWriter.exceptionOf(clause).toString())
                                .map(print -> printingFirst(clause, print).inStyle(style))));
    }

    private Suspect printingFirst(Node clause, Function<NewMethods, String> print) {
        NewMethods added = new NewMethods(clause.enclosing(Tree.Kind.METHOD).orElseThrow());
        long start = CatchWriter.blockOf(clause).start() + 1;
        return atCatch(clause, added.edits(new Edit(start, start, "\n" + clause.indent() + "\f" + print.apply(added))));
    }
}
