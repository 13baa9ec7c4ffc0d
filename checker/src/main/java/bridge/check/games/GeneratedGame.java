package bridge.check.games;

import bridge.check.recording.Script;
import bridge.model.BridgeSize;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import java.util.StringJoiner;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A whole game in few numbers: its bridge, the step at which each failed attempt falls, and how it ends. */
public final class GeneratedGame {

    private static final long SEED = 2022;

    private final String bridge;
    private final List<Integer> falls;
    private final boolean wins;

    /** Steps count from 0. A game that is not won ends with Q after its last fall. */
    GeneratedGame(String bridge, List<Integer> falls, boolean wins) {
        this.bridge = bridge;
        this.falls = falls;
        this.wins = wins;
    }

    public Script script() {
        StringJoiner attempts = new StringJoiner("R");
        for (int step : falls) {
            attempts.add(bridge.substring(0, step) + "UD".replace(bridge.substring(step, step + 1), ""));
        }
        if (wins) {
            return Script.on(bridge).length().keys(attempts.add(bridge).toString());
        }
        return Script.on(bridge).length().keys(attempts + "Q");
    }

    /** Returns a measure by which fewer typed lines come first, and then the shorter bridge. */
    int size() {
        return script().size() * (BridgeSize.MAX + 1) + bridge.length();
    }

    /** Returns the smaller games that are one edit away, smallest first. */
    public List<GeneratedGame> simpler() {
        int size = size();
        return Stream.of(withOtherEnding(), withFewerFalls(), withEarlierFalls(), withShorterBridge())
                .flatMap(Function.identity())
                .filter(game -> game.hasOneCorrectResult() && game.size() < size)
                .sorted(Comparator.comparingInt(GeneratedGame::size))
                .collect(Collectors.toList());
    }

    /** The assignment does not say whether the final map is the last attempt or the best, so they must be the same. */
    boolean hasOneCorrectResult() {
        return wins || !falls.isEmpty() && falls.get(falls.size() - 1).equals(Collections.max(falls));
    }

    private Stream<GeneratedGame> withOtherEnding() {
        if (!wins) {
            return Stream.of(new GeneratedGame(bridge, falls.subList(0, falls.size() - 1), true));
        }
        return IntStream.range(0, bridge.length())
                .mapToObj(step -> new GeneratedGame(bridge, edited(list -> list.add(step)), false));
    }

    private Stream<GeneratedGame> withFewerFalls() {
        return IntStream.range(0, falls.size()).boxed().flatMap(at -> Stream.of(
                new GeneratedGame(bridge, falls.subList(0, at), wins),
                new GeneratedGame(bridge, falls.subList(0, at + 1), false),
                new GeneratedGame(bridge, edited(list -> list.remove(at.intValue())), wins)));
    }

    private Stream<GeneratedGame> withEarlierFalls() {
        Stream<GeneratedGame> each = IntStream.range(0, falls.size()).boxed()
                .flatMap(at -> IntStream.range(0, falls.get(at))
                .mapToObj(step -> new GeneratedGame(bridge, edited(list -> list.set(at, step)), wins)));
        return Stream.concat(Stream.of(new GeneratedGame(bridge, Collections.nCopies(falls.size(), 0), wins)), each);
    }

    private Stream<GeneratedGame> withShorterBridge() {
        return IntStream.range(BridgeSize.MIN, bridge.length()).boxed().flatMap(length -> {
            int cut = bridge.length() - length;
            return Stream.of(
                    new GeneratedGame(bridge.substring(0, length), withEach(step -> Math.min(step, length - 1)), wins),
                    new GeneratedGame(bridge.substring(cut), withEach(step -> Math.max(step - cut, 0)), wins));
        });
    }

    private List<Integer> withEach(UnaryOperator<Integer> change) {
        return edited(list -> list.replaceAll(change));
    }

    private List<Integer> edited(Consumer<List<Integer>> edit) {
        List<Integer> copy = new ArrayList<>(falls);
        edit.accept(copy);
        return copy;
    }

    /** Returns the games that every run tries, roughly from short to long. */
    public static List<GeneratedGame> all() {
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
