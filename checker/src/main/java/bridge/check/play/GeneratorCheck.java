package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.check.run.Definition;
import bridge.check.stage.Act;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** The second half of {@code provided-classes}: the random generator does what the given one does. */
final class GeneratorCheck extends Definition<PlayedGames> {

    private static final Text RULE = new Text(
            "BridgeRandomNumberGenerator asks Randoms for a number from 0 to 1, and returns it unchanged.",
            "BridgeRandomNumberGenerator는 Randoms에서 0부터 1까지의 숫자를 받아 그대로 반환해야 합니다.");
    private static final Text WRONG_RANGE = new Text(
            "The random number must be asked for from 0 to 1",
            "난수의 범위는 0부터 1까지여야 합니다");
    private static final Text CHANGED = new Text(
            "BridgeRandomNumberGenerator must return Randoms.pickNumberInRange(0, 1) unchanged, as it was given",
            "BridgeRandomNumberGenerator는 제공된 그대로 Randoms.pickNumberInRange(0, 1)의 값을 반환해야 합니다");
    private static final Script NUMBERS = Script.on("UDDU");

    GeneratorCheck() {
        super(Check.PROVIDED_CLASSES, RULE, List.of(PlainGames.BUILDS));
    }

    @Override
    protected Finding judge(PlayedGames games) {
        Optional<Location> wrongRange = games.play(Act.GENERATE, NUMBERS).outcome.wrongRange()
                .or(() -> games.play(PlainGames.WIN).outcome.wrongRange());
        if (wrongRange.isPresent()) {
            return failAt(List.of(wrongRange.get()), WRONG_RANGE);
        }
        if (!givesOtherNumbers(games)) {
            return pass();
        }
        Optional<Location> place = games.sources.methodOf("BridgeRandomNumberGenerator", "generate");
        return Finding.fail(List.of(CHANGED), place.stream().collect(Collectors.toList()));
    }

    static boolean givesOtherNumbers(PlayedGames games) {
        PlayedGame calls = games.play(Act.GENERATE, NUMBERS);
        return !calls.outcome.drewNumbers() || !calls.lastLine().equals("[1, 0, 0, 1]");
    }
}
