package bridge.check.source;

import bridge.check.child.Task;
import java.io.File;
import java.io.IOException;
import java.io.Serializable;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** Compiles a solution and judges its source. It runs in a child JVM, since a source can make javac run for hours. */
public final class Inspection implements Task {

    private static final long serialVersionUID = 1L;

    private final SourceFile[] sources;
    private final String classPath;
    private final String output;

    public Inspection(List<SourceFile> sources, List<Path> classPath, Path output) {
        this.sources = sources.toArray(new SourceFile[0]);
        this.classPath = classPath.stream().map(Path::toString).collect(Collectors.joining(File.pathSeparator));
        this.output = output.toString();
    }

    @Override
    public void run(Consumer<Serializable> reply) throws IOException {
        try (Compilation compilation = new Compilation(List.of(sources), classPath, output)) {
            reply.accept(new Inspector(compilation).inspect());
        }
    }
}
