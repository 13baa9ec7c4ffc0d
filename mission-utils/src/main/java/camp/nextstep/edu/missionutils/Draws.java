package camp.nextstep.edu.missionutils;

import java.util.Random;
import java.util.function.IntBinaryOperator;

/** Where tests and the checker decide what {@link Randoms} gives. Setting it does not load that class. */
final class Draws {

    /** On a thread that has one, {@code Randoms} acts as the course's tests mock it. */
    static final ThreadLocal<IntBinaryOperator> MOCK = new ThreadLocal<>();

    /** While set, it is given each range and answers in place of chance. */
    static volatile IntBinaryOperator script;
    /** While set, it decides each shuffle. */
    static volatile Random shuffling;
    /** The thread that loaded {@code Randoms}. In the course's library, no other gets real chance on JDK 11. */
    static volatile Thread firstUser;

    private Draws() {
    }
}
