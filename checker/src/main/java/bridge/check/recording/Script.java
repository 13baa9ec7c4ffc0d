package bridge.check.recording;

import java.io.Serializable;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One game to be played to a solution: the bridge that chance will give, and the lines to type. It never changes. */
public final class Script implements Serializable {

    private static final long serialVersionUID = 1L;

    private final String bridge;
    private final ArrayList<String> lines = new ArrayList<>();
    private final BitSet bad = new BitSet();

    private boolean endsInput;

    private Script(String bridge) {
        this.bridge = bridge;
    }

    /** Starts a script on a bridge such as "UDD". */
    public static Script on(String bridge) {
        return new Script(bridge);
    }

    public Script length() {
        return type(List.of(String.valueOf(bridge.length())));
    }

    /** Types each key on a line of its own. Spaces are only for reading. */
    public Script keys(String keys) {
        return type(List.of(keys.replace(" ", "").split("")));
    }

    public Script badLines(List<String> values) {
        Script longer = type(values);
        longer.bad.set(lines.size(), longer.lines.size());
        return longer;
    }

    /** Reports the end of input after the last line. Otherwise a read past the last line stops the game. */
    public Script thenEndOfInput() {
        Script ending = type(List.of());
        ending.endsInput = true;
        return ending;
    }

    /** Returns the game in which input ends where this one has its first bad line. */
    public Script endingInstead() {
        return on(bridge).type(lines.subList(0, bad.nextSetBit(0))).thenEndOfInput();
    }

    /** Returns the game with one line typed twice. The first of the two counts as a bad line. */
    public Script typingTwice(int at) {
        return on(bridge).type(lines.subList(0, at)).badLines(List.of(line(at))).type(lines.subList(at, size()));
    }

    public Script withoutBadLines() {
        return on(bridge).type(IntStream.range(0, size()).filter(at -> !isBad(at))
                .mapToObj(lines::get).collect(Collectors.toList()));
    }

    public String bridge() {
        return bridge;
    }

    public List<String> lines() {
        return Collections.unmodifiableList(lines);
    }

    public int size() {
        return lines.size();
    }

    /** Returns a line, counted from 0, or an empty one where there is none. */
    public String line(int at) {
        if (at < 0 || at >= size()) {
            return "";
        }
        return lines.get(at);
    }

    public boolean isBad(int at) {
        return at >= 0 && bad.get(at);
    }

    public boolean endsInput() {
        return endsInput;
    }

    public boolean answersLength(int at) {
        return at <= bad.nextClearBit(0);
    }

    private Script type(List<String> more) {
        Script longer = new Script(bridge);
        longer.lines.addAll(lines);
        longer.lines.addAll(more);
        longer.bad.or(bad);
        return longer;
    }

    private List<Object> parts() {
        return List.of(bridge, lines, bad, endsInput);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Script && parts().equals(((Script) other).parts());
    }

    @Override
    public int hashCode() {
        return parts().hashCode();
    }

    @Override
    public String toString() {
        return bridge + lines + endsInput;
    }
}
