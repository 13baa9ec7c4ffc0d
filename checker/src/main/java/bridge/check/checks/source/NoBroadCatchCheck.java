package bridge.check.checks.source;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.judging.Check;
import bridge.check.solution.Edit;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Only specific exceptions are caught. */
public final class NoBroadCatchCheck extends Check<CompiledSource> {

    private static final Text RULE = new Text(
            "Catch a specific type, such as IllegalArgumentException, and never Exception or Throwable.",
            "Exception이나 Throwable이 아닌 IllegalArgumentException 같은 명확한 유형을 잡아야 합니다.");
    private static final Text BROKEN = new Text("Catches Exception or Throwable", "Exception이나 Throwable을 잡습니다");
    private static final Text THEN_VALIDATE = new Text(
            "A bad value that only the broad catch handled will then need a validation. The next check shows which.",
            "그러면 그 catch에서만 처리되던 잘못된 값은 따로 검증해야 합니다. 어떤 값인지는 다시 검사하면 나옵니다.");
    private static final Text AT = Text.literal("{0}: {1}");
    private static final Text NOT_ENOUGH = new Text(
            "That alone does not compile yet. Mend this too, and check again before you commit: {0}",
            "그것만 고치면 아직 컴파일되지 않습니다. 다음 오류도 함께 고치고, 커밋하기 전에 다시 검사해주세요: {0}");

    public NoBroadCatchCheck() {
        super(CheckId.NO_BROAD_CATCH, RULE, NarrowerCatch.CATCH.with("IllegalArgumentException"),
                List.of(CompiledSource.RESOLVES));
    }

    @Override
    protected Finding judge(CompiledSource source) {
        List<Node> broad = source.nodesOf(Tree.Kind.CATCH)
                .filter(node -> node.caughtTypes().anyMatch(NarrowerCatch::isBroad)).collect(Collectors.toList());
        Finding finding = failAt(Node.locationsOf(broad.stream()), BROKEN);
        if (broad.isEmpty() || !source.needsHints) {
            return finding;
        }
        return finding.withHints(hintsOn(
                broad.stream().map(clause -> new NarrowerCatch(clause, source)).collect(Collectors.toList()), source));
    }

    // Code that does not compile scores zero, so the compiler is asked about what the hints say.
    private static List<Text> hintsOn(List<NarrowerCatch> changes, CompiledSource source) {
        Map<String, Map<Tree, Edit>> edits = new HashMap<>();
        changes.forEach(change -> change.edits().forEach((node, edit) ->
                edits.computeIfAbsent(node.file(), first -> new HashMap<>()).put(node.tree(), edit)));
        Optional<Location> error = source.compilation.firstErrorAfter(
                file -> file.with(List.copyOf(edits.getOrDefault(file.path, Map.of()).values())));
        return Stream.of(byHint(changes), error.map(Location::described).map(NOT_ENOUGH::with).stream(),
                Stream.of(THEN_VALIDATE)).flatMap(hints -> hints).collect(Collectors.toList());
    }

    /** Where the catches need different changes, each hint names its lines. */
    private static Stream<Text> byHint(List<NarrowerCatch> changes) {
        Map<Text, String> lines = changes.stream().collect(Collectors.groupingBy(NarrowerCatch::hint,
                LinkedHashMap::new, Collectors.mapping(NarrowerCatch::place, Collectors.joining(", "))));
        if (lines.size() == 1) {
            return lines.keySet().stream();
        }
        return lines.entrySet().stream().map(hint -> AT.with(hint.getValue(), hint.getKey()));
    }
}
