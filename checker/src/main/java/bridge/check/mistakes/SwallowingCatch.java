package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.text.Text;
import java.util.stream.Stream;

/** A catch that goes on where it could throw. */
public final class SwallowingCatch extends MistakePattern {

    private static final Text HINT = new Text(
            "The catch swallows the exception, so the bad value goes on. Have it only throw"
                    + " IllegalArgumentException with an [ERROR] message, and delete any line that can then no"
                    + " longer be reached.",
            "catch가 예외를 삼켜서 잘못된 값으로 계속 진행합니다. [ERROR] 메시지를 담은"
                    + " IllegalArgumentException만 던지게 하고, 그 때문에 실행될 수 없게 된 줄은 지워주세요.");

    SwallowingCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return catchesThatGoOn(source)
                .map(clause -> atCatch(clause, startOf(clause, "if (true) throw " + REFUSAL + ";")));
    }
}
