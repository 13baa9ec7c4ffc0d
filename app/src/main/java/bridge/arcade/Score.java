package bridge.arcade;

import bridge.model.BridgeStatus;
import java.util.BitSet;

/** A game so far, with its falls told apart: a first guess that fails is unlucky, and any other fall is a slip. */
final class Score {
    private final int length;
    private final BitSet unluckySteps = new BitSet();
    private BridgeStatus status;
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
        score.unluckySteps.or(unluckySteps);
        score.slips = slips;
        if (next.hasFallen()) {
            score.countFall();
        }
        return score;
    }

    private void countFall() {
        if (guessed) {
            unluckySteps.set(position());
            return;
        }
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
}
