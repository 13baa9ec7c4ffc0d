package bridge.check.harness;

import java.util.SplittableRandom;
import java.util.function.IntBinaryOperator;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/**
 * What {@code Randoms} gives in a round of tests where none mocks it. The course's class shares the ThreadLocalRandom
 * of the thread that loaded it, so on JDK 11 every other thread draws from a seed of zero: the same numbers each time.
 */
final class UnmockedDraws implements IntBinaryOperator {

    // The constants of that generator.
    private static final long GAMMA = 0x9e3779b97f4a7c15L;
    private static final long FIRST_MIXER = 0xff51afd7ed558ccdL;
    private static final long SECOND_MIXER = 0xc4ceb9fe1a85ec53L;
    /** With it, nine rounds let any two of the first twenty numbers be alike in one round, and differ in another. */
    private static final long SEED_STEP = 28;

    private final Supplier<Thread> firstUser;
    private final SplittableRandom chance;
    private final boolean opposite;
    private final ThreadLocal<Long> seed = ThreadLocal.withInitial(() -> 0L);
    private int drawn;

    // Round 1 gets the opposite of round 0, which finds most tests that rest on one draw. Later ones get new numbers.
    UnmockedDraws(Supplier<Thread> firstUser, TestRound round) {
        this.firstUser = firstUser;
        this.chance = new SplittableRandom(SEED_STEP * Math.max(0, round.number - 1));
        this.opposite = round.number == 1;
        IntStream.range(0, round.drawsToSkip).forEach(skipped -> chance.nextInt());
    }

    synchronized int drawn() {
        return drawn;
    }

    @Override
    public synchronized int applyAsInt(int from, int to) {
        int bound = to - from + 1;
        if (Thread.currentThread() != firstUser.get() && bound > 0) {
            return from + fixedBelow(bound);
        }
        drawn++;
        if (opposite) {
            return to - chance.nextInt(bound);
        }
        return from + chance.nextInt(bound);
    }

    private int fixedBelow(int bound) {
        seed.set(seed.get() + GAMMA);
        long mixed = (seed.get() ^ seed.get() >>> 33) * FIRST_MIXER;
        int bits = (int) ((mixed ^ mixed >>> 33) * SECOND_MIXER >>> 32);
        if (Integer.bitCount(bound) == 1) {
            return bits & bound - 1;
        }
        return (bits >>> 1) % bound;
    }
}
