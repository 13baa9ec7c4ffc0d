package bridge.check.javac;

import bridge.check.finding.Location;
import bridge.check.solution.SourceFolder;
import bridge.text.Text;
import bridge.text.Visible;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what to do about compile errors, where their codes and the source show that for certain. */
final class CompileHints {

    private static final int MOST_UNKNOWN_NAMES = 30;
    private static final Text NEWER_JAVA = new Text(
            "This uses an API or syntax newer than Java 11. Set your IDE's JDK and language level to 11.",
            "Java 11보다 새로운 API나 문법을 씁니다. IDE의 JDK와 언어 수준을 11로 맞춰주세요.");
    private static final Text NO_CLOSE = new Text(
            "Console.close() is not in the course's library 1.0.0. Remove the call.",
            "과제의 라이브러리 1.0.0에는 Console.close()가 없습니다. 호출을 지워주세요.");
    private static final Text NOT_UTF_8 = new Text(
            "The course's build reads sources as UTF-8. Save this file in that encoding.",
            "과제의 빌드는 소스를 UTF-8로 읽습니다. 이 파일을 UTF-8로 저장해주세요.");
    private static final Text IMPORT = new Text("{0} lacks this line: import {1};", "{0}에 이 줄이 빠졌습니다: import {1};");
    private static final Text JUNIT_4 = new Text(
            "The course has JUnit 5, not 4. Import from org.junit.jupiter.api, and write @BeforeEach for @Before.",
            "과제는 JUnit 4가 아닌 5를 씁니다. org.junit.jupiter.api에서 import하고, @Before는 @BeforeEach로 바꿔주세요.");
    private static final Text TEST_IN_MAIN = new Text(
            "{0} is a test class under src/main. Move it to src/test/java.",
            "{0} 파일은 테스트인데 src/main에 있습니다. src/test/java로 옮겨주세요.");
    private static final Text STALE_TEST = new Text(
            "A test uses a class or a member that does not exist in that form, or that it may not see."
                    + " Bring the test in line with the code, or delete it.",
            "테스트가 쓰는 클래스나 멤버가 그 형태로는 없거나 접근할 수 없습니다. 테스트를 지금 코드에 맞게 고치거나 지워주세요.");
    private static final String UNKNOWN = "cant.resolve.*|doesnt.exist";
    private static final String MISFIT = UNKNOWN + "|cant.apply.symbols?|report.access|not.def.public.*|prob.found.req"
            + "|non-static.cant.be.ref|illegal.initializer.*|void.not.allowed.here|illegal.ref.to.void";
    private static final int MOST_HINTS = 6;
    // The favourites, by name, since the JDK that runs the checker may be too old to know them.
    private static final Pattern NEWER_API = Pattern.compile("java\\.(util\\.stream\\.Stream\\.(toList|mapMulti|gather)"
            + "|lang\\.String\\.(formatted|indent|stripIndent|transform)|lang\\.StringBuilder\\.(isEmpty|repeat)"
            + "|util\\.(Array)?List\\.((get|add|remove)(First|Last)|reversed))");
    private static final Pattern OF_JUNIT_4 =
            Pattern.compile("import\\s+(static\\s+)?(org\\.junit\\.([A-Z*]|runner)|junit\\.)");
    private static final Pattern MARKS_A_TEST = Pattern.compile("(?m)^\\s*@(Parameterized)?Test\\b");

    private final CompiledSource source;

    private CompileHints(CompiledSource source) {
        this.source = source;
    }

    static List<Text> of(CompiledSource failed) {
        CompileHints hints = new CompileHints(failed);
        List<Text> found = failed.compilation.found.stream().map(hints::hintFor).flatMap(Optional::stream).distinct()
                .limit(MOST_HINTS).collect(Collectors.toList());
        if (!found.contains(NEWER_JAVA) && hints.compilesFurtherForNewestJava()) {
            found.remove(STALE_TEST);
            found.add(0, NEWER_JAVA);
        }
        return found;
    }

    private Optional<Text> hintFor(CompileError error) {
        String member = unknownMemberOf(error);
        return when(NEWER_API.matcher(member).matches(), NEWER_JAVA)
                .or(() -> when(member.equals("camp.nextstep.edu.missionutils.Console.close"), NO_CLOSE))
                .or(() -> when(error.is("illegal.char") && error.sourceLine.contains("\uFFFD"), NOT_UTF_8))
                .or(() -> when(isIn(error, SourceFolder.SOURCES, MARKS_A_TEST), TEST_IN_MAIN.with(fileOf(error))))
                .or(() -> when(error.is(UNKNOWN) && isIn(error, "", OF_JUNIT_4), JUNIT_4))
                .or(() -> new MissingImports(source).forError(error).map(name -> IMPORT.with(fileOf(error), name)))
                .or(() -> when(error.is(MISFIT) && error.location.file().startsWith(SourceFolder.TESTS), STALE_TEST));
    }

    /** Returns a name such as {@code java.util.List.getFirst}, or an empty one. */
    private String unknownMemberOf(CompileError error) {
        return source.nodesOf(Tree.Kind.MEMBER_SELECT)
                .filter(use -> error.is(UNKNOWN) && use.end() == error.end && use.file().equals(error.location.file()))
                .flatMap(CompileHints::fullNameOf)
                .findFirst().orElse("");
    }

    private static Stream<String> fullNameOf(Node use) {
        MemberSelectTree tree = (MemberSelectTree) use.tree();
        return Symbols.withSupertypes(use.child(tree.getExpression()).type()).limit(1)
                .map(owner -> owner + "." + tree.getIdentifier());
    }

    private boolean isIn(CompileError error, String folder, Pattern sign) {
        return source.compilation.sources.stream().anyMatch(
                file -> file.path.equals(error.location.file()) && file.path.startsWith(folder) && file.mentions(sign));
    }

    // It is a flood of unknown names that makes javac slow, and newer syntax causes none.
    private boolean compilesFurtherForNewestJava() {
        Compilation failed = source.compilation;
        if (Runtime.version().feature() == 11
                || failed.found.stream().filter(error -> error.is(UNKNOWN)).count() >= MOST_UNKNOWN_NAMES) {
            return false;
        }
        Set<String> before = linesOf(failed.errors());
        Set<String> after = linesOf(errorsForNewestJava(failed));
        return before.containsAll(after) && after.size() < before.size();
    }

    private static List<Location> errorsForNewestJava(Compilation failed) {
        try (Compilation newer = failed.forNewestJava()) {
            newer.generate();
            return newer.errors();
        } catch (IOException | IllegalStateException noSecondOpinion) {
            return failed.errors();
        }
    }

    private static Set<String> linesOf(List<Location> errors) {
        return errors.stream().map(Location::fileAndLine).collect(Collectors.toSet());
    }

    private static String fileOf(CompileError error) {
        return Visible.of(error.location.file().replaceFirst(".*/", ""));
    }

    private static Optional<Text> when(boolean holds, Text hint) {
        return Optional.of(hint).filter(any -> holds);
    }
}
