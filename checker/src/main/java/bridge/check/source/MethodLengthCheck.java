package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.util.List;

/** Methods are short. */
final class MethodLengthCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "A method may have at most 10 lines between its braces, blank and comment lines included.",
            "메서드의 중괄호 사이는 빈 줄과 주석을 포함해 10줄 이하여야 합니다.");
    private static final Text BROKEN = new Text("A method body has more than 10 lines", "본문이 10줄을 넘는 메서드가 있습니다");

    MethodLengthCheck() {
        super(Check.METHOD_LENGTH, RULE, List.of(Source.PARSES));
    }

    @Override
    protected Finding judge(Source source) {
        return failAt(source.find(Counting.LENIENT::tooLong), BROKEN);
    }
}
