package bridge.check.recording;

import bridge.text.Text;
import bridge.text.Visible;
import java.util.ConcurrentModificationException;
import java.util.IllegalFormatException;
import java.util.NoSuchElementException;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** What an exception says of the line that it came from, in a game and in a test alike. The first that fits holds. */
public enum ExceptionMeaning {
    RECURSION(StackOverflowError.class,
            "A method calls itself too often. To ask again or to retry, use a loop instead of recursion.",
            "메서드가 자기 자신을 너무 많이 호출합니다. 다시 묻거나 재시도할 때는 재귀 대신 반복문을 써주세요."),
    // It has the stack of the code that was still running.
    TOO_SLOW((thrown, program) -> String.valueOf(thrown.getMessage()).startsWith("execution timed out"),
            "The code did not end within the test's time. Look for an endless loop or a sleep where it was running.",
            "제한 시간 안에 코드가 끝나지 않았습니다. 그때 실행 중이던 줄에서 끝나지 않는 반복이나 sleep을 찾아보세요."),
    BROKEN_CLASS((thrown, program) -> String.valueOf(thrown.getMessage()).startsWith("Could not initialize class"),
            "A class cannot be used, because the code of one of its static fields has failed.",
            "static 필드를 초기화하다 실패한 클래스를 사용하고 있습니다."),
    OWN((thrown, program) -> program.made(thrown) && !isRaisedByTheJvm(thrown),
            "Your own code throws {0}, and no catch handles it.",
            "직접 작성한 코드가 {0} 예외를 던지는데, 이를 처리하는 catch가 없습니다."),
    UNCHANGEABLE((thrown, program) -> thrown instanceof UnsupportedOperationException && framesOf(thrown).limit(1)
            .anyMatch(frame -> frame.toString().matches(".*java\\.util\\.(Immutable|Collections\\$|AbstractList).*")),
            "A collection that cannot be changed, such as one from List.of, Arrays.asList or unmodifiableList, was"
                    + " changed. Change the original, or a copy such as new ArrayList<>(list).",
            "List.of, Arrays.asList, unmodifiableList 등으로 만든 컬렉션은 바꿀 수 없습니다."
                    + " 원본을 바꾸거나 new ArrayList<>(list)처럼 복사해서 써주세요."),
    CHANGED_IN_A_LOOP(ConcurrentModificationException.class,
            "A collection was changed while a loop, a stream or a subList was still using it. Change it after the"
                    + " loop, or use clear or removeIf.",
            "반복문이나 스트림, subList가 쓰고 있는 컬렉션을 도중에 바꿨습니다. 반복이 끝난 뒤에 바꾸거나 clear, removeIf를"
                    + " 써주세요."),
    NO_INPUT((thrown, program) -> thrown instanceof NoSuchElementException
            && "No line found".equals(thrown.getMessage()),
            "The code reads when no input is left, which throws NoSuchElementException.",
            "남은 입력이 없는데 입력을 받으려 해서 NoSuchElementException이 발생합니다."),
    INDEX(IndexOutOfBoundsException.class,
            "The code asks a list, an array or a text for a position that it does not have. Positions go from 0 to one"
                    + " below the size.",
            "리스트나 배열, 문자열에 없는 위치를 사용합니다. 위치는 0부터 크기보다 1 작은 수까지입니다."),
    NULL(NullPointerException.class,
            "The code uses a value that is null. Find out why it has not been set by then.",
            "null인 값을 사용합니다. 그때까지 값이 들어가지 않은 이유를 찾아보세요."),
    NO_NUMBER(NumberFormatException.class,
            "The code turns a text into a number, and the text is no number that fits the type.",
            "문자열을 숫자로 바꾸는데, 그 타입의 숫자로 바꿀 수 없는 문자열입니다."),
    FORMAT(IllegalFormatException.class,
            "A format does not fit its values. Pass what was typed for a %s, and never as the format.",
            "서식 문자열이 인자와 맞지 않습니다. 입력값은 서식 문자열에 넣지 말고 %s의 인자로 넘겨주세요."),
    OF_A_LIBRARY((thrown, program) -> program.gotFromALibrary(thrown),
            "A library throws {0}. Read its message, and check how the code calls that library.",
            "라이브러리가 {0} 예외를 던집니다. 예외의 메시지를 읽고 그 라이브러리를 호출하는 방법을 확인해주세요."),
    OTHER(Throwable.class,
            "The code throws {0}. Set a breakpoint at its line, and look at the values there.",
            "{0} 예외가 발생합니다. 예외가 난 줄에 중단점을 걸고 어떤 값을 쓰는지 확인해보세요.");

    private static final Text STATIC = new Text(
            "A class fails to start, in a static field, a static block or an enum constant. {0}",
            "static 필드나 static 블록, enum 상수를 초기화하다 실패합니다. {0}");

    private final BiPredicate<Throwable, Program> sign;
    private final Text text;

    ExceptionMeaning(Class<? extends Throwable> type, String english, String korean) {
        this((thrown, program) -> type.isInstance(thrown), english, korean);
    }

    ExceptionMeaning(BiPredicate<Throwable, Program> sign, String english, String korean) {
        this.sign = sign;
        this.text = new Text(english, korean);
    }

    public static Text of(Throwable thrown, Program program) {
        Text meaning = Stream.of(values()).filter(each -> each.sign.test(thrown, program)).findFirst().orElseThrow()
                .text.with(Visible.of(thrown.getClass().getSimpleName()));
        if (framesOf(thrown).filter(Program::isOfASolution)
                .anyMatch(frame -> frame.getMethodName().equals("<clinit>"))) {
            return STATIC.with(meaning);
        }
        return meaning;
    }

    // These start in the solution's line too, where no throw stands.
    private static boolean isRaisedByTheJvm(Throwable thrown) {
        return Stream.of(NullPointerException.class, ArrayIndexOutOfBoundsException.class, ArrayStoreException.class,
                NegativeArraySizeException.class, ArithmeticException.class, ClassCastException.class,
                VirtualMachineError.class, LinkageError.class).anyMatch(type -> type.isInstance(thrown));
    }

    private static Stream<StackTraceElement> framesOf(Throwable thrown) {
        return Stream.of(thrown.getStackTrace());
    }
}
