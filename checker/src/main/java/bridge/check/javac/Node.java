package bridge.check.javac;

import bridge.check.finding.Location;
import bridge.check.solution.Edit;
import com.sun.source.tree.CatchTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnionTypeTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeMirror;

/** A piece of syntax that knows where it is and, once analysed, what it names. */
public final class Node {

    private final Trees trees;
    private final TreePath path;

    Node(Trees trees, TreePath path) {
        this.trees = trees;
        this.path = path;
    }

    public Tree tree() {
        return path.getLeaf();
    }

    public boolean is(Tree.Kind kind) {
        return tree().getKind() == kind;
    }

    public Node parent() {
        return new Node(trees, path.getParentPath());
    }

    public Node child(Tree tree) {
        return new Node(trees, new TreePath(path, tree));
    }

    /** Returns this node and all that hold it, from the inside out. */
    public Stream<Node> outwards() {
        return Stream.iterate(path, Objects::nonNull, TreePath::getParentPath).map(outer -> new Node(trees, outer));
    }

    /** Returns this node and all inside it, in the order of the source. */
    public Stream<Node> descendants() {
        List<Node> found = new ArrayList<>(List.of(this));
        new Collector(found).scan(path, null);
        return found.stream();
    }

    public Optional<Node> enclosing(Tree.Kind kind) {
        return outwards().filter(outer -> outer.is(kind)).findFirst();
    }

    public String text() {
        return source().subSequence((int) start(), (int) end()).toString();
    }

    /** Returns the white space with which its first line starts. */
    public String indent() {
        String before = source().subSequence((int) unit().getLineMap().getStartPosition(firstLine()), (int) start())
                .toString();
        return before.substring(0, before.length() - before.stripLeading().length());
    }

    /** Returns what the node names or declares, or null. */
    public Element element() {
        return trees.getElement(path);
    }

    /** Returns the full name of the member that the node names, such as {@code java.lang.System.exit}. */
    public String memberName() {
        Element member = element();
        return member.getEnclosingElement() + "." + member.getSimpleName();
    }

    /** Returns the type of an expression, or null. */
    public TypeMirror type() {
        return trees.getTypeMirror(path);
    }

    /** Returns the part of a call that names its method. */
    public Node method() {
        return child(((MethodInvocationTree) tree()).getMethodSelect());
    }

    /** Returns the arguments of a call. */
    public List<Node> arguments() {
        return ((MethodInvocationTree) tree()).getArguments().stream().map(this::child).collect(Collectors.toList());
    }

    /** Returns the types that a catch clause names. */
    public Stream<TypeMirror> caughtTypes() {
        VariableTree parameter = ((CatchTree) tree()).getParameter();
        Node type = child(parameter).child(parameter.getType());
        if (type.is(Tree.Kind.UNION_TYPE)) {
            return ((UnionTypeTree) type.tree()).getTypeAlternatives().stream().map(type::child).map(Node::type);
        }
        return Stream.of(type.type());
    }

    public String file() {
        return unit().getSourceFile().getName();
    }

    public long firstLine() {
        return lineOf(start());
    }

    public long lastLine() {
        return lineOf(end() - 1);
    }

    /** Returns the line of the first code after this node. */
    public long nextLine() {
        Matcher gap = Pattern.compile("(?s)(?:\\s|//[^\\r\\n]*|/\\*.*?\\*/)*+").matcher(source());
        gap.find((int) end());
        return lineOf(gap.end());
    }

    public Location location() {
        return locationAt(firstLine());
    }

    public static List<Location> locationsOf(Stream<Node> nodes) {
        return nodes.map(Node::location).collect(Collectors.toList());
    }

    /** Returns a line of this node's file, with the code on it as the note. */
    public Location locationAt(long line) {
        CharSequence source = source();
        int start = (int) unit().getLineMap().getStartPosition(line);
        String rest = source.subSequence(start, Math.min(source.length(), start + 4 * Location.LONGEST_QUOTE))
                .toString();
        String code = rest.lines().findFirst().orElse("").strip();
        return Location.quoting(file(), line, code);
    }

    public Edit prepend(String text) {
        return new Edit(start(), start(), text);
    }

    public Edit append(String text) {
        return new Edit(end(), end(), text);
    }

    public Edit replace(String text) {
        return new Edit(start(), end(), text);
    }

    public CompilationUnitTree unit() {
        return path.getCompilationUnit();
    }

    public CharSequence source() {
        try {
            return unit().getSourceFile().getCharContent(true);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    public long start() {
        return trees.getSourcePositions().getStartPosition(unit(), tree());
    }

    public long end() {
        return trees.getSourcePositions().getEndPosition(unit(), tree());
    }

    // Code that the compiler made up has no position.
    private long lineOf(long position) {
        return unit().getLineMap().getLineNumber(Math.max(0, position));
    }

    /** Flattens syntax trees into a list, so that each rule is a filter and not a visitor. */
    private final class Collector extends TreePathScanner<Void, Void> {

        private final List<Node> nodes;

        Collector(List<Node> nodes) {
            this.nodes = nodes;
        }

        @Override
        public Void scan(Tree tree, Void unused) {
            if (tree != null && getCurrentPath().getLeaf() != tree) {
                nodes.add(new Node(trees, new TreePath(getCurrentPath(), tree)));
            }
            return super.scan(tree, unused);
        }
    }
}
