package bridge.check.source;

import static bridge.check.run.Prerequisite.notJudgedUnless;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.util.List;
import java.util.Set;

/** There is one way in for input. */
final class ConsoleInInputViewCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "Only InputView may read input, and only with the course's Console.readLine().",
            "입력은 InputView에서만, 과제의 Console.readLine()으로만 받아야 합니다.");
    private static final Text ELSEWHERE = new Text(
            "Reads input outside InputView",
            "InputView가 아닌 곳에서 입력을 받습니다");
    private static final Text NOT_BY_CONSOLE = new Text(
            "Reads System.in itself; use the course's Console.readLine() in place of a Scanner or a reader",
            "System.in을 직접 읽습니다. Scanner나 Reader 대신 과제의 Console.readLine()을 써주세요");
    private static final Set<String> DIRECT_INPUT =
            Set.of("java.lang.System.in", "java.lang.System.console", "java.io.FileDescriptor.in");
    private static final String READ_LINE = "camp.nextstep.edu.missionutils.Console.readLine";

    ConsoleInInputViewCheck() {
        super(Check.CONSOLE_IN_INPUT_VIEW, RULE, List.of(
                Source.RESOLVES, notJudgedUnless(Check.PROVIDED_CLASSES, source -> source.declares("InputView"))));
    }

    @Override
    protected Finding judge(Source source) {
        List<Location> places = source.linesUsing(use -> readsDirectly(use) || readsElsewhere(use));
        if (source.linesUsing(ConsoleInInputViewCheck::readsElsewhere).isEmpty()) {
            return failAt(places, NOT_BY_CONSOLE);
        }
        return failAt(places, ELSEWHERE);
    }

    static boolean reads(Node use) {
        return readsDirectly(use) || use.memberName().equals(READ_LINE);
    }

    private static boolean readsDirectly(Node use) {
        return DIRECT_INPUT.contains(use.memberName());
    }

    private static boolean readsElsewhere(Node use) {
        return reads(use) && !Symbols.isInside(use, "InputView");
    }
}
