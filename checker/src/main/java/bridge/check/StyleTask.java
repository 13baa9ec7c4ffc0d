package bridge.check;

import bridge.check.finding.Findings;
import bridge.check.judging.Runner;
import bridge.check.process.Task;
import bridge.check.solution.SourceFile;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;

/** The task of judging the style, for a child JVM that has Checkstyle. It replies with {@link Findings}. */
final class StyleTask implements Task {

    private static final long serialVersionUID = 1L;

    private final SourceFile[] sources;

    StyleTask(List<SourceFile> sources) {
        this.sources = sources.toArray(new SourceFile[0]);
    }

    @Override
    public void run(Consumer<Serializable> reply) {
        reply.accept(new Runner(new Findings()).add(Checks.ofStyle(), List.of(sources)).judge());
    }
}
