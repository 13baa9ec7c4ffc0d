package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.text.Text;
import java.util.stream.Stream;

/** A catch that goes on, but not for IllegalArgumentException. */
public final class OtherCatch extends MistakePattern {

    private static final Text HINT = new Text(
            "A catch takes only {0}. Let it take IllegalArgumentException, so that every refusal reaches it.",
            "catch가 {0}만 잡습니다. 잘못된 값의 예외가 모두 잡히도록 IllegalArgumentException을 잡아주세요.");
    private static final String MEANT = ".*\\b(IllegalArgument|Runtime|NoSuchElement|IO|Interrupted)?Exception.*";

    OtherCatch() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return catchesThatGoOn(source).filter(clause -> !typesOf(clause).matches(MEANT)).map(this::catchingRefusals);
    }
}
