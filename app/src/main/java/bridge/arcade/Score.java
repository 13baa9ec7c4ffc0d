package bridge.arcade;

import bridge.model.BridgeStatus;

/** A game so far, with its falls told apart: a first guess that fails is unlucky, and any other fall is a slip. */
final class Score {

    private final int length;
    private final BridgeStatus status;
    private final int best;
    private final int knownSteps;
    private final int unlucky;
    private final boolean guessed;

    Score(int length, BridgeStatus start) {
        this.length = length;
        this.status = start;
        this.best = 0;
        this.knownSteps = 0;
        this.unlucky = 0;
        this.guessed = false;
    }

    private Score(Score before, BridgeStatus status) {
        this.length = before.length;
        this.status = status;
        this.best = Math.max(before.best, position());
        this.knownSteps = Math.max(before.knownSteps, status.moves().size());
        this.guessed = knownSteps > before.knownSteps;
        this.unlucky = before.unlucky + oneIf(guessed && status.hasFallen());
    }

    /** Returns the score after one more move or retry. */
    Score after(BridgeStatus next) {
        return new Score(this, next);
    }

    int length() {
        return length;
    }

    BridgeStatus status() {
        return status;
    }

    /** Returns the safe steps of this attempt. */
    int position() {
        return status.moves().size() - oneIf(status.hasFallen());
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
        return unlucky;
    }

    long slips() {
        long falls = status.attempts() - 1 + oneIf(status.hasFallen());
        return falls - unlucky;
    }

    private static int oneIf(boolean condition) {
        if (condition) {
            return 1;
        }
        return 0;
    }
}
