package bridge.arcade;

/** A way to turn what the player types into a round. */
interface Controls {

    /** Returns when the bridge is crossed, the player quits, or the input ends. */
    void play();
}
