package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.solution.Edit;
import bridge.text.Text;
import java.util.List;
import java.util.stream.Stream;

/** A catch that asks again, and could print an error first. */
public final class SilentCatch extends MistakePattern {

    private static final Text HINT = new Text(
            "The bad value's exception ends in this catch, and nothing is printed for it. Print an [ERROR] line here.",
            "잘못된 값의 예외를 이 catch가 잡고 아무것도 출력하지 않습니다. 여기서 [ERROR] 문구를 출력해주세요.");

    SilentCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return catchesThatGoOn(source).map(clause -> {
            long start = blockOf(clause).start() + 1;
            String print = "\n" + clause.indent() + "\fSystem.out.println(" + Blank.ERROR_LINE + ");";
            return atCatch(clause, List.of(new Edit(start, start, print)));
        });
    }
}
