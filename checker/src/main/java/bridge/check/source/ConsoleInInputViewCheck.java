package bridge.check.source;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.util.List;
import java.util.Set;

/** There is one way in for input. */
final class ConsoleInInputViewCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "Only InputView may read input, and only with the course's Console.readLine().",
            "입력은 InputView에서만, 과제의 Console.readLine()으로만 받아야 합니다.");
    private static final Text BROKEN = new Text(
            "Reads input other than by Console.readLine() in InputView",
            "InputView의 Console.readLine()이 아닌 곳에서 입력을 받습니다");
    private static final Set<String> DIRECT_INPUT =
            Set.of("java.lang.System.in", "java.lang.System.console", "java.io.FileDescriptor.in");
    private static final String READ_LINE = "camp.nextstep.edu.missionutils.Console.readLine";

    ConsoleInInputViewCheck() {
        super(Check.CONSOLE_IN_INPUT_VIEW, RULE, List.of(
                Source.RESOLVES, notJudgedUnless(Check.PROVIDED_CLASSES, source -> source.declares("InputView"))));
    }

    @Override
    protected Finding judge(Source source) {
        return failAt(source.linesUsing(ConsoleInInputViewCheck::readsWrongly), BROKEN);
    }

    private static boolean readsWrongly(Node use) {
        String name = use.memberName();
        return DIRECT_INPUT.contains(name) || name.equals(READ_LINE) && !Symbols.isInside(use, "InputView");
    }
}
