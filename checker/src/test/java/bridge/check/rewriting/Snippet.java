package bridge.check.rewriting;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.Compilation;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.mistakes.Suspect;
import bridge.check.solution.Edit;
import bridge.check.solution.SourceFile;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A small source that is compiled in memory. */
public final class Snippet {
    private static final Map<Blank, String> WORDS = Map.of(Blank.HELPER, "askUntilValid", Blank.QUESTION, "askMoving",
            Blank.VALIDATE, "validateMoving", Blank.TO_NUMBER, "toNumber", Blank.VALID, "\"[UD]\"",
            Blank.MESSAGE, "\"[ERROR] no\"", Blank.ERROR_LINE, "\"[ERROR] no\"", Blank.BARE_LINE, "\"no\"",
            Blank.REFUSALS, "IllegalArgumentException", Blank.LITERAL, "\"[UD]\"");

    public final CompiledSource source;
    private final SourceFile file;

    public Snippet(String text) throws IOException {
        this.file = new SourceFile(Path.of("target"), "A.java", text.getBytes(UTF_8));
        this.source = new CompiledSource(
                new Compilation(List.of(file), System.getProperty("java.class.path"), "target/snippets"), false);
        assertThat(source.errors().map(Finding::locations).orElse(List.of())).extracting(Location::fileAndLine)
                .isEmpty();
    }

    Node last(Tree.Kind kind) {
        return source.nodesOf(kind).reduce((earlier, later) -> later).orElseThrow();
    }

    public String after(Stream<Suspect> suspects) {
        return file.with(suspects.flatMap(suspect -> suspect.repair(WORDS)).collect(Collectors.toList())).text;
    }

    String after(List<Edit> edits) {
        return file.with(edits.stream().map(edit -> edit.rewritten(code -> Blank.filled(code, WORDS)))
                .collect(Collectors.toList())).text;
    }
}
