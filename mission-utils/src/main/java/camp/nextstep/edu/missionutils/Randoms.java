package camp.nextstep.edu.missionutils;

import java.util.concurrent.ThreadLocalRandom;
import java.util.function.IntSupplier;

/** Picks random numbers. */
public final class Randoms {

    /** While set, it answers in place of chance. Only code that stages a game sets it. */
    static volatile IntSupplier script;

    private Randoms() {
    }

    /** Returns a number from the range, both ends included, each as likely as the others. */
    public static int pickNumberInRange(int startInclusive, int endInclusive) {
        if (startInclusive > endInclusive) {
            throw new IllegalArgumentException("The range " + startInclusive + " to " + endInclusive + " is empty");
        }
        IntSupplier scripted = script;
        if (scripted != null) {
            return scripted.getAsInt();
        }
        return (int) ThreadLocalRandom.current().nextLong(startInclusive, endInclusive + 1L);
    }
}
