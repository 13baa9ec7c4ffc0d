package bridge.check.source;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.util.ArrayList;
import java.util.List;

/** Flattens syntax trees into a list, so that each rule is a filter and not a visitor. */
final class NodeCollector extends TreePathScanner<Void, Void> {

    private final Trees trees;
    private final List<Node> nodes = new ArrayList<>();

    NodeCollector(Trees trees) {
        this.trees = trees;
    }

    void collect(CompilationUnitTree unit) {
        scan(new TreePath(unit), null);
    }

    List<Node> nodes() {
        return nodes;
    }

    @Override
    public Void scan(Tree tree, Void unused) {
        if (tree != null && getCurrentPath().getLeaf() != tree) {
            nodes.add(new Node(trees, new TreePath(getCurrentPath(), tree)));
        }
        return super.scan(tree, unused);
    }
}
