package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.text.Text;
import java.util.stream.Stream;

/** A catch that goes on where it could print an error. */
public final class SilentCatch extends MistakePattern {

    private static final Text HINT = new Text(
            "This catch swallows the NumberFormatException, and no [ERROR] line is printed. Print one here.",
            "이 catch가 NumberFormatException을 삼키고 [ERROR] 문구는 나오지 않습니다. 여기서 출력해주세요.");

    SilentCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return catchesThatGoOn(source)
                .map(clause -> atCatch(clause, startOf(clause, "System.out.println(\"[ERROR]\");")));
    }
}
