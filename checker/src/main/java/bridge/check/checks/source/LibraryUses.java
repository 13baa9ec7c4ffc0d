package bridge.check.checks.source;

import bridge.check.finding.Location;
import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Finds what comes from neither the JDK, the course's library nor the solution, whether or not it is at hand. */
final class LibraryUses {

    private static final String COURSE = "camp.nextstep.edu.missionutils";
    // The compiler takes any unknown name with dots for a missing package, so only these count as libraries.
    private static final Pattern LIBRARY = Pattern.compile("(?!com\\.sun\\b)"
            + "((org|com|net|io|ch|de|edu|info|jakarta)(\\.[a-z]\\w*)+|(lombok|kotlin|junit|groovy|reactor)(\\.\\w+)*"
            + "|javax\\.(annotation|inject|persistence|servlet|validation)(\\.\\w+)*)");

    private final Symbols symbols;
    private final Set<String> ownPackages;
    private final List<Location> missing = new ArrayList<>();

    LibraryUses(CompiledSource source) {
        Map<String, List<Location>> missingPackages = source.compilation.missingPackages();
        this.symbols = source.symbols;
        this.ownPackages = symbols.classes().stream()
                .map(node -> packageOf(node.element()))
                .collect(Collectors.toSet());
        missingPackages.keySet().stream()
                .filter(this::looksLikeLibrary)
                .flatMap(name -> missingPackages.get(name).stream().filter(error -> namesAClass(name, error, source)))
                .forEach(missing::add);
    }

    List<Location> lines() {
        List<Location> uses = symbols.linesWith(this::isFromClassPath);
        uses.addAll(missing);
        return uses;
    }

    boolean blockCompilation() {
        return !missing.isEmpty();
    }

    // Qualified names only, as in imports, so that a library is not reported at each use.
    private boolean isFromClassPath(Node use) {
        Element element = use.element();
        boolean isClass = element.asType().getKind() == TypeKind.DECLARED && element instanceof TypeElement;
        boolean qualifiedClass = isClass && use.is(Tree.Kind.MEMBER_SELECT);
        return (qualifiedClass || isImportedWhole(use)) && isOutside(element);
    }

    private static boolean isImportedWhole(Node use) {
        Tree parent = use.parent().tree();
        return parent instanceof MemberSelectTree && ((MemberSelectTree) parent).getIdentifier().contentEquals("*")
                && !use.element().getEnclosedElements().isEmpty();
    }

    private boolean isOutside(Element element) {
        return !Symbols.isInJdk(element) && !ownPackages.contains(packageOf(element))
                && !packageOf(element).equals(COURSE);
    }

    private boolean looksLikeLibrary(String name) {
        String root = name.split("\\.")[0];
        boolean own = ownPackages.stream().anyMatch(ownPackage -> ownPackage.split("\\.")[0].equals(root));
        return !own && LIBRARY.matcher(name).matches();
    }

    // In io.view.print(), io is a variable that was never declared.
    private static boolean namesAClass(String packageName, Location error, CompiledSource source) {
        Pattern use = Pattern.compile(Pattern.quote(packageName) + "\\.[A-Z*]");
        return source.compilation.sources.stream()
                .anyMatch(file -> file.path.equals(error.file()) && file.mentions(use));
    }

    private static String packageOf(Element element) {
        return Symbols.outwards(element)
                .filter(PackageElement.class::isInstance)
                .map(owner -> ((PackageElement) owner).getQualifiedName().toString())
                .findFirst()
                .orElse("");
    }
}
