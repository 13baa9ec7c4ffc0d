package bridge.check.javac;

import bridge.check.solution.SourceFile;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.type.TypeVariable;

/** A compile error about a class or a member that is missing or has another form, and whose that one is. */
final class Misfit {
    private static final Pattern OF_A_LIBRARY = Pattern.compile("(javax?|jdk|org|com|net|io|camp|lombok)(\\..*)?");
    private static final Pattern OF_MOCKITO = Pattern.compile("(BDD)?Mockito|Mock(edStatic)?|InjectMocks|Spy");
    private static final Pattern IMPORT = Pattern.compile("import\\s+(?:static\\s+)?([\\w.]+)\\.(\\w+|\\*)");
    private static final String ASSERTJ = "org.assertj.core.api.";

    final CompileError error;
    private final CompiledSource source;
    /** What follows the word {@code import} in the line that would mend it. */
    final Optional<String> rightImport;
    /** The class or the package in which the name is looked for, or an empty text if the source does not say. */
    private final String owner;
    private final String name;

    Misfit(CompileError error, CompiledSource source) {
        this.error = error;
        this.source = source;
        String full = imported().or(error::missingPackage).or(() -> selection().flatMap(Misfit::fullNameOf))
                .or(() -> importOf(error.span)).orElse(error.span);
        this.owner = full.substring(0, Math.max(0, full.lastIndexOf('.'))).replaceFirst("(?s).*[^\\w.].*", "");
        this.name = full.substring(full.lastIndexOf('.') + 1);
        this.rightImport = ofOtherAssertions().or(() -> new MissingImports(source).forError(error)
                .filter(missing -> importOf(name).isEmpty() || !isALibrarys()));
    }

    /** Returns a name such as {@code java.util.List.getFirst}, or an empty one. */
    String unknownName() {
        if (!error.is(CompileError.UNKNOWN) || owner.isEmpty()) {
            return "";
        }
        return owner + "." + name;
    }

    boolean isUnknownToALibrary() {
        return error.is(CompileError.UNKNOWN) && isALibrarys();
    }

    boolean needsTheAssertionsForLists() {
        return error.is(CompileError.UNKNOWN) && owner.equals(ASSERTJ + "ObjectAssert")
                && imports().anyMatch(line -> line.group().contains(ASSERTJ + "AssertionsForClassTypes"))
                && selection().flatMap(Misfit::typeBeforeTheDot).toString().contains("<java.util.")
                && Stream.of("ListAssert", "MapAssert")
                        .anyMatch(type -> source.compilation.hasAMember(ASSERTJ + type, name));
    }

    boolean isWithTheLearnersCode() {
        if (!error.is(CompileError.MISFIT) || isALibrarys()) {
            return false;
        }
        if (error.is(CompileError.UNKNOWN)) {
            return !owner.isEmpty() || mayBeTheLearnersClass();
        }
        return !owner.isEmpty() || source.symbols.usesAndCreations().filter(this::isOnItsLine)
                .flatMap(use -> Symbols.outwards(use.element())).anyMatch(Misfit::isTheLearnersClass);
    }

    private boolean isALibrarys() {
        return OF_A_LIBRARY.matcher(owner).matches();
    }

    // A bare method or variable would have to be the test's own.
    private boolean mayBeTheLearnersClass() {
        return name.matches("\\p{Lu}.*") && !OF_MOCKITO.matcher(name).matches()
                && new MissingImports(source).usualClassesNamed(name).count() == 0;
    }

    private boolean isOnItsLine(Node use) {
        return use.file().equals(error.location.file()) && use.firstLine() == error.location.line();
    }

    private static boolean isTheLearnersClass(Element element) {
        return element instanceof TypeElement && !OF_A_LIBRARY.matcher(element.toString()).matches()
                && !element.getSimpleName().toString().matches(".*Tests?");
    }

    private Optional<String> imported() {
        return IMPORT.matcher(error.sourceLine).results().findFirst().map(line -> line.group(1) + "." + line.group(2));
    }

    boolean isSoughtInAssertions() {
        return error.is(CompileError.UNKNOWN) && MissingImports.ASSERTIONS.contains(owner);
    }

    private Optional<String> ofOtherAssertions() {
        Optional<String> other = new MissingImports(source).ownerOfTheAssertion(name)
                .filter(found -> isSoughtInAssertions() && !found.equals(owner));
        if (importOf(name).equals(Optional.of(owner + "." + name))) {
            return other.map(found -> "static " + found + "." + name);
        }
        return other;
    }

    private Optional<String> importOf(String simpleName) {
        return imports().filter(line -> line.group(2).equals(simpleName)).findFirst()
                .map(line -> line.group(1) + "." + simpleName);
    }

    private Stream<MatchResult> imports() {
        return file().stream().flatMap(file -> IMPORT.matcher(file.text).results());
    }

    Optional<SourceFile> file() {
        return source.compilation.sources.stream().filter(file -> file.path.equals(error.location.file())).findFirst();
    }

    private Optional<Node> selection() {
        return source.nodesOf(Tree.Kind.MEMBER_SELECT)
                .filter(use -> use.end() == error.end && use.file().equals(error.location.file())).findFirst();
    }

    private static Optional<String> fullNameOf(Node use) {
        return typeBeforeTheDot(use).map(Misfit::withoutVariables).map(type -> type.toString().replaceFirst("<.*", "")
                + "." + ((MemberSelectTree) use.tree()).getIdentifier());
    }

    // AssertJ's methods return "? extends" their own class.
    private static TypeMirror withoutVariables(TypeMirror type) {
        if (type.getKind() == TypeKind.TYPEVAR) {
            return withoutVariables(((TypeVariable) type).getUpperBound());
        }
        return type;
    }

    private static Optional<TypeMirror> typeBeforeTheDot(Node use) {
        return Optional.ofNullable(use.child(((MemberSelectTree) use.tree()).getExpression()).type());
    }
}
