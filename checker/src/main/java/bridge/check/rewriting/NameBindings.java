package bridge.check.rewriting;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import com.sun.source.tree.Tree;
import java.io.Serializable;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.VariableElement;

/**
 * What the compiler takes each plain name for. Code that leaves the scope of a local variable still compiles if a field
 * has the same name, and so does code that enters one.
 */
public final class NameBindings implements Serializable {
    private static final long serialVersionUID = 1L;

    // How often each name, in the expression around it, means a field or a local variable.
    private final HashMap<String, Integer> fields = new HashMap<>();
    private final HashMap<String, Integer> locals = new HashMap<>();

    public void learnFrom(CompiledSource source) {
        source.nodesOf(Tree.Kind.IDENTIFIER).filter(name -> name.element() instanceof VariableElement).forEach(name ->
                usesLike(name).merge(name.file() + " " + name.tree() + " " + name.parent().tree(), 1, Integer::sum));
    }

    /** Tells whether no name has changed from the one kind to the other. */
    public boolean holdIn(NameBindings repaired) {
        return Stream.concat(fields.keySet().stream(), locals.keySet().stream())
                .noneMatch(use -> growth(use, fields, repaired.fields) * growth(use, locals, repaired.locals) < 0);
    }

    private Map<String, Integer> usesLike(Node name) {
        if (name.element().getKind().isField()) {
            return fields;
        }
        return locals;
    }

    private static int growth(String use, Map<String, Integer> before, Map<String, Integer> after) {
        return after.getOrDefault(use, 0) - before.getOrDefault(use, 0);
    }
}
