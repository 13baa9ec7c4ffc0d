package bridge.check.process;

import java.io.IOException;
import java.io.Serializable;
import java.util.function.Consumer;

/** Work for a child JVM, which replies once through the callback. */
public interface Task extends Serializable {

    void run(Consumer<Serializable> reply) throws IOException;
}
