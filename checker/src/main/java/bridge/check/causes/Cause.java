package bridge.check.causes;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Location;
import bridge.check.finding.Patch;
import bridge.check.games.PlayedGames;
import bridge.check.games.Question;
import bridge.check.proofs.Damage;
import bridge.check.proofs.DoubtfulText;
import bridge.check.recording.Script;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The lines whose repair got a failed game past its fault, with that very repair as a patch. */
public final class Cause {
    private static final Text BREAKS = new Text(
            "There is no patch, because the checker's repair would make {0} fail. Make room for it first.",
            "검사기가 고친 코드는 {0} 검사를 통과하지 못해서 패치는 드리지 않습니다. 그 부분을 먼저 정리해주세요.");
    private static final Text TEST_FIRST = new Text(
            "There is no patch, because the repair would fail {0}, which expects what the code does now."
                    + " Change that test first, and check again.",
            "코드를 고치면 지금의 동작을 기대하는 {0} 테스트가 실패해서 패치는 드리지 않습니다."
                    + " 그 테스트를 먼저 고친 뒤 다시 검사해주세요.");
    private static final Text UNSAFE = new Text(
            "There is no patch, because that code may do other work too. Keep that work when you change it.",
            "그 코드가 다른 일도 함께 하고 있을 수 있어 패치는 드리지 않습니다. 그 일은 남겨두고 고쳐주세요.");
    private static final int MOST_TESTS = 5;

    public final List<Detail> evidence = new ArrayList<>();
    public final Optional<Patch> patch;
    private final List<Text> whyNoPatch = new ArrayList<>();
    private final Repair repair;

    /** A cause without a patch. */
    Cause(Repair repair) {
        this.repair = repair;
        evidence.addAll(repair.lines);
        this.patch = Optional.empty();
    }

    Cause(Version original, Repair repair) {
        this.repair = repair;
        evidence.addAll(repair.lines);
        explainWhyNoPatch();
        this.patch = Patches.between(original.files, repair.version.files).filter(written -> whyNoPatch.isEmpty());
    }

    /** One patch may mend several questions. A game with a bad value gets the hints on its own question alone. */
    public List<Text> hintsFor(PlayedGame game) {
        Stream<Change> own = repair.changes.stream().filter(change -> repair.changes.size() == 1
                || !game.hasReadABadLine()
                || RepairTrials.tried(() -> Optional.of(change.showsIn(gamesLike(game)))).orElse(false));
        return Stream.concat(own.map(change -> change.hint), whyNoPatch.stream()).distinct()
                .collect(Collectors.toList());
    }

    /** Returns a game as it goes once the repair is made, if it can still be played. */
    public Optional<PlayedGame> replay(PlayedGame game) {
        return RepairTrials.tried(() -> repair.version.shownGames.replay(game));
    }

    boolean holdsAfterwards(Predicate<PlayedGames> demand) {
        return RepairTrials.tried(() -> Optional.of(demand.test(repair.version.shownGames))).orElse(false);
    }

    private static List<Script> gamesLike(PlayedGame game) {
        List<Script> scripts = new ArrayList<>(List.of(game.script, game.script.endingInstead()));
        scripts.addAll(Question.askedAt(game.firstBadLine(), game.script).samples());
        return scripts;
    }

    private void explainWhyNoPatch() {
        if (!repair.isSafe) {
            whyNoPatch.add(UNSAFE);
            return;
        }
        repair.version.damage().doubt.map(DoubtfulText::whyNoPatch).ifPresent(whyNoPatch::add);
        tellOf(repair.version.damage());
    }

    private void tellOf(Damage damage) {
        List<Location> tests = damage.tests.subList(0, Math.min(MOST_TESTS, damage.tests.size()));
        tests.forEach(test -> evidence.add(Detail.Kind.ALSO_CHANGE.of(test)));
        if (!tests.isEmpty()) {
            whyNoPatch.add(TEST_FIRST.with(
                    Text.join(", ", tests.stream().map(Location::note).collect(Collectors.toList()))));
        }
        if (!damage.requiredChecks().isEmpty()) {
            whyNoPatch.add(BREAKS.with(CheckId.idsOf(damage.requiredChecks())));
        }
    }
}
