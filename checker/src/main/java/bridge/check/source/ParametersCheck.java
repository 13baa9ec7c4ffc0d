package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.util.List;

/** Methods take few parameters. */
final class ParametersCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "A method may have at most 3 parameters.",
            "메서드의 파라미터는 3개까지만 쓸 수 있습니다.");
    private static final Text BROKEN = new Text("A method has more than 3 parameters", "파라미터가 3개를 넘는 메서드가 있습니다");

    ParametersCheck() {
        super(Check.PARAMETERS, RULE, List.of(Source.PARSES));
    }

    @Override
    protected Finding judge(Source source) {
        return failAt(source.find(Counting.LENIENT::tooManyParameters), BROKEN);
    }
}
