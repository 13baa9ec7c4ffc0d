package bridge.check.recording;

import bridge.check.finding.Location;
import java.io.Serializable;
import java.util.List;
import java.util.Optional;

/** What a solution printed between one read and the next. */
public final class Reply implements Serializable {

    private static final long serialVersionUID = 1L;

    private final int typed;
    private final Output out;
    private final Output err;
    private final Location read;
    private final MadeException[] exceptions;

    public Reply(int typed, String out, String err) {
        this(typed, new Output(out, List.of()), new Output(err, List.of()), null, List.of());
    }

    public Reply(int typed, Output out, Output err, Location read, List<MadeException> exceptions) {
        this.exceptions = exceptions.toArray(new MadeException[0]);
        this.typed = typed;
        this.out = out;
        this.err = err;
        this.read = read;
    }

    /** Returns how many lines had been typed. */
    public int typed() {
        return typed;
    }

    public String out() {
        return out.text;
    }

    public String err() {
        return err.text;
    }

    /** Returns the code that printed a line of standard output, counted from 0, if the game was traced. */
    public Optional<Location> placeOfOut(int line) {
        return out.placeOf(line);
    }

    public Optional<Location> placeOfErr(int line) {
        return err.placeOf(line);
    }

    /** Returns the first exceptions that were made meanwhile, if the game {@link RunRecord#recordsExceptions}. */
    public List<MadeException> exceptions() {
        return List.of(exceptions);
    }

    /** Returns the code that read next, if any did and the game was traced. */
    public Optional<Location> placeOfRead() {
        return Optional.ofNullable(read);
    }
}
