package bridge.check.child;

import java.io.IOException;
import java.io.Serializable;
import java.util.function.Consumer;

/** Work for a child JVM. It replies through a callback, so that it can still do so while that JVM is exiting. */
public interface Task extends Serializable {

    void run(Consumer<Serializable> reply) throws IOException;
}
