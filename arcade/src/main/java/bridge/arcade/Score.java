package bridge.arcade;

import bridge.model.BridgeStatus;
import java.util.BitSet;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A game so far, with its falls told apart: a first guess that fails is unlucky, and any other fall is a slip. */
final class Score {

    private final int length;
    private final BitSet unluckySteps = new BitSet();
    private final BitSet slippedSteps = new BitSet();
    private final BridgeStatus status;

    private int best;
    private int knownSteps;
    private long slips;
    private boolean guessed;

    Score(int length, BridgeStatus start) {
        this.length = length;
        this.status = start;
    }

    /** Returns the score after one more move or retry. This one stays as it is. */
    Score after(BridgeStatus next) {
        Score score = new Score(length, next);
        score.best = Math.max(best, score.position());
        score.knownSteps = Math.max(knownSteps, next.moves().size());
        score.guessed = score.knownSteps > knownSteps;
        score.takeFallsOf(this);
        if (next.hasFallen()) {
            score.countFall();
        }
        return score;
    }

    private void takeFallsOf(Score earlier) {
        unluckySteps.or(earlier.unluckySteps);
        slippedSteps.or(earlier.slippedSteps);
        slips = earlier.slips;
    }

    private void countFall() {
        if (guessed) {
            unluckySteps.set(position());
            return;
        }
        slippedSteps.set(position());
        slips++;
    }

    int length() {
        return length;
    }

    BridgeStatus status() {
        return status;
    }

    /** Returns the safe steps of this attempt. */
    int position() {
        if (status.hasFallen()) {
            return status.moves().size() - 1;
        }
        return status.moves().size();
    }

    /** Returns the most safe steps that any attempt made. */
    int best() {
        return best;
    }

    /** Returns how many steps the player has stood on or fallen at. Each took exactly one blind guess. */
    int knownSteps() {
        return knownSteps;
    }

    boolean lastMoveWasGuess() {
        return guessed;
    }

    int unlucky() {
        return unluckySteps.cardinality();
    }

    long slips() {
        return slips;
    }

    /** Returns a mark for each step. It tells how the step went, and not which cell holds. */
    String strip() {
        return IntStream.range(0, length).mapToObj(this::markOf).collect(Collectors.joining("", "[", "]"));
    }

    private String markOf(int step) {
        if (slippedSteps.get(step)) {
            return "!";
        }
        if (unluckySteps.get(step)) {
            return "?";
        }
        if (step < knownSteps) {
            return "=";
        }
        return ".";
    }
}
