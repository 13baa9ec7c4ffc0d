package bridge.check.causes;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Location;
import bridge.check.finding.Patch;
import bridge.check.judging.NotJudged;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** The lines whose repair got a failed game past its fault, with that very repair as a patch. */
public final class Cause {

    private static final Text BREAKS = new Text(
            "The patch makes {0} fail. Move what it adds into a method or class of its own to pass that again.",
            "이 패치를 적용하면 {0} 검사가 실패합니다. 추가된 부분을 별도의 메서드나 클래스로 옮겨주세요.");
    private static final Text TEST_FIRST = new Text(
            "There is no patch, because this repair would fail {0}, which expects what the code does now."
                    + " Change that test first, and check again.",
            "이렇게 고치면 지금의 동작을 기대하는 {0} 테스트가 실패해서 패치는 드리지 않습니다."
                    + " 그 테스트를 먼저 고친 뒤 다시 검사해주세요.");
    private static final int MOST_TESTS = 5;

    public final List<Detail> evidence = new ArrayList<>();
    public final List<Text> hints = new ArrayList<>();
    public final Optional<Patch> patch;

    private final Version repaired;

    Cause(Version original, Repair repair) {
        Damage damage = repair.version.damage();
        this.repaired = repair.version;
        this.patch = Patches.between(original.files, repaired.files).filter(any -> damage.tests.isEmpty());
        evidence.addAll(repair.lines);
        repair.hints.stream().distinct().forEach(hints::add);
        tellOf(damage);
    }

    /** Returns a game as it goes once the patch is applied, unless there is no time left. */
    public Optional<PlayedGame> replay(PlayedGame game) {
        try {
            return repaired.replay(game);
        } catch (NotJudged noTime) {
            return Optional.empty();
        }
    }

    boolean holdsAfterwards(Predicate<Version> demand) {
        try {
            return demand.test(repaired);
        } catch (NotJudged noTime) {
            return false;
        }
    }

    private void tellOf(Damage damage) {
        List<Location> tests = damage.tests.subList(0, Math.min(MOST_TESTS, damage.tests.size()));
        tests.forEach(test -> evidence.add(Detail.Kind.ALSO_CHANGE.of(test)));
        if (!tests.isEmpty()) {
            hints.add(TEST_FIRST.with(
                    Text.join(", ", tests.stream().map(Location::note).collect(Collectors.toList()))));
        }
        if (patch.isPresent() && !damage.checks.isEmpty()) {
            hints.add(BREAKS.with(damage.checks.stream().map(CheckId::id).collect(Collectors.joining(", "))));
        }
    }
}
