package bridge.check.javac;

import bridge.check.finding.Location;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The hint for each kind of compile error, with the sign by which it is known. The first that fits is given. */
public enum CompileHint {
    NEWER_JAVA(CompileHint::usesANewerApi,
            "The code uses an API or syntax newer than Java 11. Set your IDE's JDK and language level to 11.",
            "Java 11에 없는 API나 문법을 사용했습니다. IDE의 JDK와 언어 수준을 11로 맞춰주세요."),
    NO_CLOSE(misfit -> misfit.unknownName().equals("camp.nextstep.edu.missionutils.Console.close"),
            "Console.close() is not in the course's library 1.0.0. Remove the call.",
            "과제의 라이브러리 1.0.0에는 Console.close()가 없습니다. 호출을 지워주세요."),
    NOT_UTF_8(misfit -> misfit.error.is("illegal.char") && misfit.error.sourceLine.contains("\uFFFD"),
            "The course's build reads sources as UTF-8. Save {0} in that encoding.",
            "과제의 빌드는 소스를 UTF-8로 읽습니다. {0} 파일을 UTF-8로 저장해주세요."),
    TEST_IN_MAIN(misfit -> misfit.file().filter(CompileHint::isATestInMain).isPresent(),
            "{0} is a test class under src/main. Move it to src/test/java.",
            "{0} 파일은 테스트인데 src/main에 있습니다. src/test/java로 옮겨주세요."),
    JUNIT_4(CompileHint::usesJunit4,
            "The course has JUnit 5, not 4. Import from org.junit.jupiter.api, and write @BeforeEach for @Before.",
            "과제는 JUnit 4가 아닌 5를 씁니다. org.junit.jupiter.api에서 import하고, @Before는 @BeforeEach로 바꿔주세요."),
    OTHER_ASSERTIONS(misfit -> misfit.rightImport.isPresent() && misfit.isSoughtInAssertions(),
            "{0} takes Assertions from a library that does not have that method. Write the following in place of"
                    + " that import: import {1}; If the test needs both classes, write one of them by its full name.",
            "{0}의 Assertions는 그 메서드가 없는 다른 라이브러리의 것입니다. 그 import를 다음 줄로 바꿔주세요:"
                    + " import {1}; 두 클래스가 모두 필요하다면 한쪽은 패키지 이름까지 붙여 써주세요."),
    MISSING_IMPORT(misfit -> misfit.rightImport.isPresent(),
            "{0} lacks this line: import {1};", "{0}에 다음 줄이 빠졌습니다: import {1};"),
    ON_A_PRIMITIVE(misfit -> misfit.error.is("cant.deref"),
            "A primitive such as int, char or boolean has no methods, and void is no value. Compare a primitive with =="
                    + ", or turn it into text with String.valueOf.",
            "int, char, boolean 같은 기본형이나 void에는 메서드를 호출할 수 없습니다. 기본형은 ==로 비교하거나"
                    + " String.valueOf로 문자열로 바꿔 써주세요."),
    METHOD_REFERENCE(misfit -> misfit.error.is("invalid.mref|prob.found.req|cant.apply.symbols?|.*in.mref")
            && misfit.error.span.matches("[\\w.]+::\\w+.*"),
            "A method reference does not fit the parameters or the result that are wanted in its place. Write it as a"
                    + " lambda, such as x -> game.move(x), and the compiler shows what differs.",
            "메서드 참조(::)가 그 자리에 필요한 파라미터나 반환 타입과 맞지 않습니다. x -> game.move(x)처럼 람다로"
                    + " 풀어 쓰면 무엇이 다른지 컴파일러가 알려줍니다."),
    NO_LIST_ASSERTIONS(Misfit::needsTheAssertionsForLists,
            "{0} takes assertThat from AssertionsForClassTypes, which has no assertions for lists or maps. Write"
                    + " the following in place of that import:"
                    + " import static org.assertj.core.api.Assertions.assertThat;",
            "{0}의 assertThat은 AssertionsForClassTypes의 것이라 리스트나 맵을 검증하는 메서드가 없습니다. 그 import를"
                    + " 다음 줄로 바꿔주세요: import static org.assertj.core.api.Assertions.assertThat;"),
    NOT_IN_THE_LIBRARY(misfit -> isInATest(misfit) && misfit.isUnknownToALibrary(),
            "The course's versions of Java and its libraries have no {2}. Check the spelling, or write the test"
                    + " without it.",
            "과제에서 쓰는 버전의 Java와 라이브러리에는 다음 이름이 없습니다: {2}. 철자를 확인하거나, 그것 없이 테스트를"
                    + " 작성해주세요."),
    GIVEN_TEST(misfit -> misfit.isWithTheLearnersCode()
            && misfit.error.location.file().equals(SourceFolder.TESTS + "/bridge/ApplicationTest.java"),
            "ApplicationTest uses a class or a member that the code does not have in that form. Keep the template's"
                    + " three tests as they are, and make the code fit them. Correct only what you have added.",
            "ApplicationTest가 쓰는 클래스나 멤버가 지금 코드와 맞지 않습니다. 템플릿의 테스트 3개는 그대로 두고 코드를"
                    + " 거기에 맞춰주세요. 직접 추가한 테스트만 고치면 됩니다."),
    STALE_TEST(misfit -> isInATest(misfit) && misfit.isWithTheLearnersCode(),
            "A test uses a class or a member that does not exist in that form, or that it may not see."
                    + " Bring the test in line with the code.",
            "테스트가 쓰는 클래스나 멤버가 없어졌거나, 형태가 바뀌었거나, private입니다. 테스트를 지금 코드에 맞게 고쳐주세요.");

    // The favourites, by name, since the JDK that runs the checker may be too old to know them.
    private static final Pattern NEWER_API = Pattern.compile("java\\.(util\\.stream\\.Stream\\.(toList|mapMulti|gather)"
            + "|lang\\.String\\.(formatted|indent|stripIndent|transform)|lang\\.StringBuilder\\.(isEmpty|repeat)"
            + "|util\\.(Array)?List\\.((get|add|remove)(First|Last)|reversed))");
    private static final Pattern OF_JUNIT_4 =
            Pattern.compile("import\\s+(static\\s+)?(org\\.junit\\.([A-Z*]|runner)|junit\\.)");
    private static final Pattern MARKS_A_TEST = Pattern.compile("(?m)^\\s*@(Parameterized)?Test\\b");

    final Text text;
    private final Predicate<Misfit> sign;

    CompileHint(Predicate<Misfit> sign, String english, String korean) {
        this.sign = sign;
        this.text = new Text(english, korean);
    }

    static Optional<Text> of(Misfit misfit) {
        return Stream.of(values()).filter(hint -> hint.sign.test(misfit)).findFirst().map(hint -> hint.text.with(
                nameOf(misfit.error.location.file()), misfit.rightImport.orElse(""), Visible.of(misfit.unknownName())));
    }

    /** The course's build has JUnit on its main class path, so such a class may well compile. */
    public static Optional<Text> forATestInMain(SourceFile file) {
        if (!isATestInMain(file)) {
            return Optional.empty();
        }
        return Optional.of(TEST_IN_MAIN.text.with(nameOf(file.path)));
    }

    private static boolean isATestInMain(SourceFile file) {
        return file.path.startsWith(SourceFolder.SOURCES) && file.mentions(MARKS_A_TEST);
    }

    private static boolean usesANewerApi(Misfit misfit) {
        return NEWER_API.matcher(misfit.unknownName()).matches();
    }

    private static boolean usesJunit4(Misfit misfit) {
        return misfit.error.is(CompileError.UNKNOWN)
                && misfit.file().filter(file -> file.mentions(OF_JUNIT_4)).isPresent();
    }

    private static boolean isInATest(Misfit misfit) {
        return misfit.error.location.file().startsWith(SourceFolder.TESTS);
    }

    private static String nameOf(String path) {
        return Visible.of(Location.withoutFolders(path));
    }
}
