package bridge.check.recording;

import bridge.check.finding.Location;

/** The random numbers that make a script's bridge, however early or often a solution draws them. */
public final class ScriptedNumbers {

    boolean used;
    public boolean redrawn;
    /** The first draw from a range other than 0 to 1, or null. */
    public Location wrongRange;
    /** The first draw for the bridge, in a traced game, or null. */
    public Location firstDraw;
    /** The first draw after a retry, in a traced game, or null. */
    public Location redraw;

    private final String bridge;

    private long drawn;
    private boolean retried;

    public ScriptedNumbers(String bridge) {
        this.bridge = bridge;
    }

    /** Forgets what was drawn for a length that turned out to be bad. */
    public void rewind() {
        drawn = 0;
    }

    public boolean drewFirst() {
        return drawn == 1;
    }

    public void noteRetry() {
        retried = true;
    }

    /** A bridge made again after a retry comes out as the opposite one, so that the mistake always shows. */
    public int next() {
        redrawn |= retried && drawn >= bridge.length();
        int number = take(drawn % bridge.length());
        if (redrawn) {
            return 1 - number;
        }
        return number;
    }

    /** The course's mock gives each number once, and then the last one again and again. */
    public int nextOfMock() {
        return take(Math.min(drawn, bridge.length() - 1));
    }

    private int take(long step) {
        used = true;
        drawn++;
        return "DU".indexOf(bridge.charAt((int) step));
    }
}
