package bridge.check.source;

import bridge.check.child.Task;
import bridge.check.result.Findings;
import bridge.check.run.Definition;
import bridge.check.run.Runner;
import java.io.Serializable;
import java.util.List;
import java.util.function.Consumer;

/** The task of judging {@code convention}, for a child JVM that has Checkstyle. It replies with {@link Findings}. */
public final class StyleInspection implements Task {

    static final List<Definition<List<SourceFile>>> CHECKS = List.of(new ConventionCheck());

    private static final long serialVersionUID = 1L;

    private final SourceFile[] sources;

    public StyleInspection(List<SourceFile> sources) {
        this.sources = sources.toArray(new SourceFile[0]);
    }

    @Override
    public void run(Consumer<Serializable> reply) {
        Findings findings = new Findings();
        new Runner<>(List.of(sources), findings).judge(CHECKS);
        reply.accept(findings);
    }
}
