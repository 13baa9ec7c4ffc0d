package bridge.check;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Location;
import bridge.check.finding.Status;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Joins the findings of two runs that had the maps and sets of open order in opposite orders. */
final class BothOrders {

    private static final int MOST_CALLS_NAMED = 5;
    private static final Text OPEN_ORDER = new Text(
            "The solution fails in one order of {0} and passes in another, and Java picks the order anew for each run."
                    + " Where order matters, use a List, a LinkedHashMap or an EnumMap.",
            "{0}의 순서에 따라 통과하기도 하고 실패하기도 합니다. 이 순서는 실행할 때마다 바뀝니다."
                    + " 순서가 중요하다면 List, LinkedHashMap, EnumMap을 써주세요.");
    private static final Text OR = new Text("{0} or {1}", "{0} 또는 {1}");
    private static final List<Status> WORST_FIRST = List.of(Status.FAIL, Status.SKIPPED, Status.PASS);
    private static final Comparator<Finding> SEVERITY = Comparator.comparing((Finding found) -> !found.scoresZero())
            .thenComparingInt(found -> WORST_FIRST.indexOf(found.status()));

    private final List<Location> calls;

    BothOrders(List<Location> calls) {
        this.calls = calls.subList(0, Math.min(MOST_CALLS_NAMED, calls.size()));
    }

    Findings worseOf(Findings one, Findings other) {
        Findings joined = new Findings();
        Stream.of(CheckId.values()).filter(check -> one.of(check) != null)
                .forEach(check -> joined.add(check, worseOf(one.of(check), other.of(check))));
        return joined;
    }

    private Finding worseOf(Finding one, Finding other) {
        List<Finding> both = Stream.of(one, other).sorted(SEVERITY).collect(Collectors.toList());
        if (both.get(0).status() != Status.FAIL || both.get(1).status() != Status.PASS) {
            return both.get(0);
        }
        Text names = calls.stream().map(BothOrders::nameOf).reduce((first, next) -> OR.with(first, next)).orElseThrow();
        return both.get(0).placedFirstAt(calls).madeOf(List.of()).withHints(List.of(OPEN_ORDER.with(names)));
    }

    private static Text nameOf(Location call) {
        return Text.literal("{0} ({1})").with(call.note(), Visible.of(Location.withoutFolders(call.fileAndLine())));
    }
}
