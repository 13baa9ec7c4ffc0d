package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.expectation.SameAsReference;
import bridge.check.explanation.FailedGames;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.games.PlayedGames;
import bridge.check.judging.NotJudged;
import bridge.check.recording.Script;
import bridge.model.BridgeSize;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Generated games go as ours do. A failure is shrunk until no simpler game fails. */
public final class AnyGameCheck extends GameCheck {

    // Every run tries the same games.
    private static final long SEED = 2022;
    private static final Text RULE = new Text(
            "Every game must print as the examples do: at any length, wherever the player falls, however often.",
            "길이가 얼마든, 어느 칸에서 몇 번을 떨어지든 예시와 같은 형식으로 올바르게 출력해야 합니다.");

    public AnyGameCheck() {
        super(CheckId.ANY_GAME, RULE, List.of(notJudgedUnless(CheckId.EXAMPLES), notJudgedUnless(CheckId.RETRY),
                notJudgedUnless(CheckId.LAST_STEP), notJudgedUnless(CheckId.LONGEST_BRIDGE)));
    }

    @Override
    Optional<FailedGames> failureIn(GameEvidence evidence) {
        return firstFailing(generatedGames(), evidence.games)
                .flatMap(game -> wrongPlay(SameAsReference.LINES,
                        evidence.games.play(shrunk(game, evidence.games).script())));
    }

    // A game that hangs costs seconds each time, and a fault once found must not be lost for lack of time.
    private static GeneratedGame shrunk(GeneratedGame failing, PlayedGames games) {
        if (!games.play(failing.script()).outcome.leavesJvmUsable()) {
            return failing;
        }
        try {
            return firstFailing(failing.simpler(), games).map(simpler -> shrunk(simpler, games)).orElse(failing);
        } catch (NotJudged noTime) {
            return failing;
        }
    }

    private static Optional<GeneratedGame> firstFailing(List<GeneratedGame> candidates, PlayedGames games) {
        List<Script> scripts = candidates.stream().map(GeneratedGame::script).collect(Collectors.toList());
        return games.firstFailure(scripts, SameAsReference.LINES::isMetBy)
                .map(failed -> candidates.get(scripts.indexOf(failed.script)));
    }

    /** Returns them roughly from short to long. */
    static List<GeneratedGame> generatedGames() {
        Random random = new Random(SEED);
        List<GeneratedGame> games = new ArrayList<>();
        Stream.of(3, 4).forEach(length -> IntStream.range(0, 1 << length)
                .forEach(bits -> games.addAll(withEachFall(bridgeOf(bits, length)))));
        IntStream.rangeClosed(BridgeSize.MIN, BridgeSize.MAX).forEach(length -> games.addAll(ofLength(length, random)));
        Stream.of(3, 5, 11, 20).forEach(length -> games.addAll(withManyFalls(length, 12 + random.nextInt(4), random)));
        games.addAll(withManyFalls(BridgeSize.MIN, 32, random));
        return games;
    }

    private static List<GeneratedGame> withEachFall(String bridge) {
        List<GeneratedGame> games = new ArrayList<>(List.of(new GeneratedGame(bridge, List.of(), true)));
        for (int step = 0; step < bridge.length(); step++) {
            games.add(new GeneratedGame(bridge, List.of(step), false));
            games.add(new GeneratedGame(bridge, List.of(step), true));
        }
        return games;
    }

    private static List<GeneratedGame> ofLength(int length, Random random) {
        return List.of(new GeneratedGame(randomBridge(length, random), List.of(random.nextInt(length)), true),
                new GeneratedGame(randomBridge(length, random), List.of(length - 1), false));
    }

    private static List<GeneratedGame> withManyFalls(int length, int falls, Random random) {
        List<Integer> steps = random.ints(falls, 0, length).boxed().collect(Collectors.toList());
        GeneratedGame won = new GeneratedGame(randomBridge(length, random), List.copyOf(steps), true);
        steps.add(Collections.max(steps));
        return List.of(won, new GeneratedGame(randomBridge(length, random), steps, false));
    }

    private static String randomBridge(int length, Random random) {
        return bridgeOf(random.nextInt(1 << length), length);
    }

    private static String bridgeOf(int bits, int length) {
        return Integer.toBinaryString(1 << length | bits).substring(1).replace('0', 'U').replace('1', 'D');
    }
}
