package bridge.check.finding;

import java.io.Serializable;
import java.util.List;

/** How to see a failure again: the game, its whole dialogue, and the source of a JUnit class that plays it. */
public final class Replay implements Serializable {

    private static final long serialVersionUID = 1L;

    private final String bridge;
    private final String[] typed;
    private final String test;
    private final Detail[] dialogue;

    /** For a failure in a call that is no game. */
    public Replay(String test) {
        this("", List.of(), test, List.of());
    }

    public Replay(String bridge, List<String> typed, String test, List<Detail> dialogue) {
        this.bridge = bridge;
        this.typed = typed.toArray(new String[0]);
        this.test = test;
        this.dialogue = dialogue.toArray(new Detail[0]);
    }

    public boolean isGame() {
        return !bridge.isEmpty();
    }

    public String bridge() {
        return bridge;
    }

    public List<String> typed() {
        return List.of(typed);
    }

    public List<Detail> evidence() {
        return List.of(dialogue);
    }

    public String test() {
        return test;
    }
}
