package bridge.check.source;

import bridge.check.result.Location;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;

/** Finds what comes from neither the JDK, the course's library nor the solution, whether or not it is at hand. */
final class LibraryUses {

    private static final String COURSE = "camp.nextstep.edu.missionutils";
    private static final Set<String> JDK_ROOTS = Set.of("java", "jdk", "sun");

    private final Symbols symbols;
    private final Set<String> ownPackages;
    private final List<Location> missing = new ArrayList<>();

    LibraryUses(Source source) {
        Map<String, List<Location>> missingPackages = source.compilation.missingPackages();
        this.symbols = source.symbols;
        this.ownPackages = symbols.classes().stream()
                .map(node -> packageOf(node.element()))
                .collect(Collectors.toSet());
        missingPackages.keySet().stream()
                .filter(this::looksLikeLibrary)
                .forEach(name -> missing.addAll(missingPackages.get(name)));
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
        boolean inJdk = Symbols.outwards(element)
                .anyMatch(owner -> owner instanceof ModuleElement && !((ModuleElement) owner).isUnnamed());
        return !inJdk && !ownPackages.contains(packageOf(element)) && !packageOf(element).equals(COURSE);
    }

    // The compiler also takes a mistyped name, as in Sytem.out.println, for a missing package.
    private boolean looksLikeLibrary(String name) {
        String root = name.split("\\.")[0];
        boolean own = ownPackages.stream().anyMatch(ownPackage -> ownPackage.split("\\.")[0].equals(root));
        boolean mistypedCourse = root.equals("camp") && !name.equals(COURSE + ".test");
        return name.matches("lombok|[a-z]+(\\.\\w+)+") && !own && !mistypedCourse && !JDK_ROOTS.contains(root);
    }

    private static String packageOf(Element element) {
        return Symbols.outwards(element)
                .filter(PackageElement.class::isInstance)
                .map(owner -> ((PackageElement) owner).getQualifiedName().toString())
                .findFirst()
                .orElse("");
    }
}
