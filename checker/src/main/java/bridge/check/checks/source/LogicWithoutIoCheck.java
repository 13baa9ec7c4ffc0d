package bridge.check.checks.source;

import static bridge.check.judging.Prerequisite.passCountsOnlyIf;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.judging.Check;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;

/** The logic is apart from the UI: its two given classes neither print nor read, however indirectly. */
public final class LogicWithoutIoCheck extends Check<CompiledSource> {

    private static final Text RULE = new Text(
            "Logic must be apart from the UI: BridgeGame and BridgeMaker return values or throw, and a view prints.",
            "핵심 로직과 UI는 분리해야 합니다. BridgeGame과 BridgeMaker는 값을 반환하거나 예외를 던지고, 출력은 뷰가 맡습니다.");
    private static final Text BROKEN = new Text(
            "BridgeGame or BridgeMaker prints or reads; leave that to a view",
            "BridgeGame이나 BridgeMaker에서 입출력을 합니다. 뷰에 맡겨주세요");
    private static final Pattern IO = Pattern.compile("java\\.lang\\.System\\.(out|err|in|console)"
            + "|java\\.io\\.PrintStream\\.print\\w*|java\\.lang\\.Throwable\\.printStackTrace"
            + "|camp\\.nextstep\\.edu\\.missionutils\\.Console\\.readLine");

    public LogicWithoutIoCheck() {
        super(CheckId.LOGIC_WITHOUT_IO, RULE,
                List.of(CompiledSource.RESOLVES, passCountsOnlyIf(CheckId.GAME_WITHOUT_VIEWS)));
    }

    // A chain through several methods of the logic is reported once, where it leaves the logic.
    @Override
    protected Finding judge(CompiledSource source) {
        Set<String> seen = source.linesUsing(GameWithoutViewsCheck::isViewInGame).stream()
                .map(Location::fileAndLine).collect(Collectors.toCollection(HashSet::new));
        return failAt(source.symbols.usesAndCreations().filter(LogicWithoutIoCheck::isCallInLogic)
                .map(use -> source.calls().chain(use, LogicWithoutIoCheck::isIo))
                .filter(chain -> !chain.isEmpty() && chain.stream().skip(1).noneMatch(LogicWithoutIoCheck::isInLogic))
                .map(LogicWithoutIoCheck::described)
                .filter(place -> seen.add(place.fileAndLine()))
                .collect(Collectors.toList()), BROKEN);
    }

    private static boolean isCallInLogic(Node use) {
        return (use.element() instanceof ExecutableElement || isIo(use)) && isInLogic(use);
    }

    private static boolean isInLogic(Node use) {
        return Symbols.isInside(use, "BridgeGame") || Symbols.isInside(use, "BridgeMaker");
    }

    private static boolean isIo(Node use) {
        ElementKind kind = use.element().getKind();
        return (kind == ElementKind.METHOD || kind == ElementKind.FIELD) && IO.matcher(use.memberName()).matches();
    }

    private static Location described(List<Node> chain) {
        Location start = chain.get(0).location();
        List<Text> steps = new ArrayList<>(List.of(start.note()));
        chain.stream().skip(1).forEach(use -> steps.add(Text.literal(Visible.of(
                Location.withoutFolders(use.file()) + ":" + use.firstLine() + " " + nameOf(use.element())))));
        return new Location(start.file(), start.line(), Text.join(" -> ", steps));
    }

    private static String nameOf(Element member) {
        Name owner = member.getEnclosingElement().getSimpleName();
        if (member.getKind() == ElementKind.CONSTRUCTOR) {
            return "new " + owner;
        }
        return owner + "." + member.getSimpleName();
    }
}
