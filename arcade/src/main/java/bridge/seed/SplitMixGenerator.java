package bridge.seed;

import bridge.BridgeNumberGenerator;

/**
 * Takes each step from the top bit of SplitMix64. It is written out because {@code SplittableRandom} does not promise
 * its sequence across JDKs, and {@code Random} starts neighbouring seeds alike.
 */
final class SplitMixGenerator implements BridgeNumberGenerator {

    private long state;

    SplitMixGenerator(long seed) {
        this.state = seed;
    }

    // The algorithm's last shift and xor cannot change the top bit, so they are left out.
    @Override
    public int generate() {
        state += 0x9E3779B97F4A7C15L;
        long mixed = (state ^ (state >>> 30)) * 0xBF58476D1CE4E5B9L;
        mixed = (mixed ^ (mixed >>> 27)) * 0x94D049BB133111EBL;
        return (int) (mixed >>> 63);
    }
}
