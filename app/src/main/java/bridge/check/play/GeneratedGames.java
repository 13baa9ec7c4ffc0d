package bridge.check.play;

import bridge.model.BridgeSize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The games of {@code any-game}. They come from a fixed seed, so every run tries the same. */
final class GeneratedGames {

    private static final long SEED = 2022;

    private final Random random = new Random(SEED);
    private final List<Plan> plans = new ArrayList<>();

    private GeneratedGames() {
        Stream.of(3, 4).forEach(this::addEveryBridge);
        IntStream.rangeClosed(BridgeSize.MIN, BridgeSize.MAX).forEach(this::addLength);
        Stream.of(3, 5, 11, 20).forEach(length -> addLongGames(length, 12 + random.nextInt(4)));
        addLongGames(BridgeSize.MIN, 32);
    }

    /** Returns them roughly from short to long. */
    static List<Plan> all() {
        return new GeneratedGames().plans;
    }

    private void addEveryBridge(int length) {
        for (int bits = 0; bits < 1 << length; bits++) {
            String bridge = bridgeOf(bits, length);
            plans.add(new Plan(bridge, List.of(), true));
            for (int step = 0; step < length; step++) {
                plans.add(new Plan(bridge, List.of(step), false));
                plans.add(new Plan(bridge, List.of(step), true));
            }
        }
    }

    private void addLength(int length) {
        plans.add(new Plan(randomBridge(length), List.of(random.nextInt(length)), true));
        plans.add(new Plan(randomBridge(length), List.of(length - 1), false));
    }

    private void addLongGames(int length, int falls) {
        List<Integer> steps = random.ints(falls, 0, length).boxed().collect(Collectors.toList());
        plans.add(new Plan(randomBridge(length), List.copyOf(steps), true));
        steps.add(Collections.max(steps));
        plans.add(new Plan(randomBridge(length), steps, false));
    }

    private String randomBridge(int length) {
        return bridgeOf(random.nextInt(1 << length), length);
    }

    private static String bridgeOf(int bits, int length) {
        return Integer.toBinaryString(1 << length | bits).substring(1).replace('0', 'U').replace('1', 'D');
    }
}
