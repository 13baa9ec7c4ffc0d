package bridge.check.checks.source;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Counting;
import bridge.check.judging.Check;
import bridge.text.Text;
import java.util.List;

/** Methods take few parameters. */
public final class ParametersCheck extends Check<CompiledSource> {

    private static final Text RULE = new Text(
            "A method may have at most 3 parameters.",
            "메서드의 파라미터는 3개까지만 쓸 수 있습니다.");
    private static final Text BROKEN = new Text("A method has more than 3 parameters", "파라미터가 3개를 넘는 메서드가 있습니다");

    public ParametersCheck() {
        super(CheckId.PARAMETERS, RULE, List.of(CompiledSource.PARSES));
    }

    @Override
    protected Finding judge(CompiledSource source) {
        return failAt(source.find(Counting.LENIENT::tooManyParameters), BROKEN);
    }
}
