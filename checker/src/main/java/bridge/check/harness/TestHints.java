package bridge.check.harness;

import bridge.check.harness.junit.JunitFailure;
import bridge.check.recording.FailureMessage;
import bridge.check.recording.Program;
import bridge.check.solution.SourceFolder;
import bridge.text.Text;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.Scanner;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Says what a failed test shows for certain, and nothing where it does not. */
final class TestHints {

    private static final Text LEFTOVERS = new Text(
            "Console was still on earlier input, which had not been read to its end, so the new input was not used."
                    + " Give each run exactly the lines that it reads, with no line break after the last.",
            "앞서 준 입력을 끝까지 읽지 않아 Console이 새 입력 대신 그 입력을 읽었습니다."
                    + " 실행할 때마다 읽을 줄만 정확히 주고, 마지막 줄 뒤에는 줄바꿈을 넣지 마세요.");
    private static final Text RAN_OUT = new Text(
            "The code asked for another line after the test's input had run out. Give it every line that it reads,"
                    + " also after a bad value, or let the input end with NsTest's runException.",
            "테스트가 준 입력이 바닥났는데 코드가 한 줄을 더 읽으려 했습니다. 잘못된 값 다음에 읽을 줄까지 모두 주거나,"
                    + " 입력이 끝나도 되는 테스트라면 NsTest의 runException을 써주세요.");
    private static final Text MARKED_TWICE = new Text(
            "The method has @Test beside @ParameterizedTest, so JUnit also runs it without arguments. Delete @Test.",
            "@ParameterizedTest와 @Test가 함께 있어 JUnit이 인자 없이도 실행합니다. @Test를 지워주세요.");
    private static final Text LINE_ENDS = new Text(
            "The texts differ only in their line ends: the course's machine prints \\n, not \\r\\n."
                    + " Write System.lineSeparator() where println ends a line.",
            "두 문자열은 줄바꿈만 다릅니다. 채점 환경의 줄바꿈은 \\r\\n이 아닌 \\n입니다."
                    + " println의 줄바꿈은 System.lineSeparator()로 써주세요.");
    private static final Text NOT_THROWN = new Text(
            "The test expects an exception, and none came out of that code. Make it throw, or test the method that"
                    + " does, before anything catches it.",
            "테스트는 예외를 기대하지만 그 코드에서는 예외가 나오지 않았습니다. 예외를 던지게 하거나, catch로 잡히기 전의"
                    + " 메서드를 테스트해주세요.");
    private static final Text NO_EQUALS = new Text(
            "{0} has no equals, so an object equals only itself. Override equals and hashCode, or compare the values.",
            "{0}에 equals가 없어서 같은 객체일 때만 같다고 봅니다. equals와 hashCode를 재정의하거나 값을 꺼내 비교해주세요.");
    private static final Text UNCHANGEABLE = new Text(
            "A collection that cannot be changed, such as one from List.of or Arrays.asList, was changed."
                    + " Copy it first, as with new ArrayList<>(list).",
            "List.of나 Arrays.asList로 만든 것처럼 바꿀 수 없는 컬렉션을 바꾸려 했습니다."
                    + " new ArrayList<>(list)처럼 복사해서 써주세요.");
    private static final Text TOO_SLOW = new Text(
            "The game did not end within the test's time. Look for an endless loop at the line where it was.",
            "제한 시간 안에 게임이 끝나지 않았습니다. 그때 실행 중이던 줄에서 끝나지 않는 반복을 찾아보세요.");
    private static final Text UNEXPECTED = new Text(
            "No assertion failed: the solution throws {0} on what the test gives it. If it should, have the test"
                    + " expect that; if not, fix the line under src/main.",
            "검증이 틀린 것이 아니라, 테스트가 준 값에서 풀이가 {0}을 던집니다. 의도한 예외라면 테스트에서 기대하게 하고,"
                    + " 아니라면 src/main의 그 줄을 고쳐주세요.");
    private static final Text OTHER_EXCEPTION = new Text(
            "An exception was thrown, but not with the type or the message that the test expects. Make the two agree.",
            "예외는 발생했지만 타입이나 메시지가 테스트의 기대와 다릅니다. 코드와 테스트를 서로 맞춰주세요.");
    // The words of AssertJ 3.21 and JUnit 5.8.1, which have no other way to tell these apart.
    private static final Pattern SAYS_NOT_THROWN =
            Pattern.compile("\\s*Expecting code to raise a throwable.*|.*to be thrown, but nothing was thrown\\.");
    private static final Pattern SAYS_OTHER_EXCEPTION = Pattern.compile("^\\s*(Expecting (throwable )?message"
            + "|Expecting actual throwable to be|Unexpected exception type thrown)|Throwable that failed the check");
    private static final Pattern IDENTITY = Pattern.compile("([\\w$]+)@(\\p{XDigit}{4,})");
    private static final Pattern OF_UNCHANGEABLE =
            Pattern.compile("java\\.util\\.(ImmutableCollections|Collections\\$(Unmodifiable|Empty)|AbstractList).*");

    private final JunitFailure failure;
    private final Program program;
    private final String message;

    TestHints(JunitFailure failure, Program program) {
        this.failure = failure;
        this.program = program;
        this.message = String.valueOf(failure.thrown.getMessage());
    }

    Optional<Text> hint(boolean readLeftovers) {
        return when(failure.isMarkedTwice && failure.parameters.isEmpty(), MARKED_TWICE)
                .or(() -> when(readLeftovers, LEFTOVERS)).or(() -> when(inputRanOut(), RAN_OUT))
                .or(() -> when(differsInLineEnds(), LINE_ENDS))
                .or(() -> when(SAYS_NOT_THROWN.matcher(message.strip()).matches(), NOT_THROWN))
                .or(() -> classWithoutEquals().map(NO_EQUALS::with))
                .or(() -> when(changesTheUnchangeable(), UNCHANGEABLE))
                .or(() -> when(message.startsWith("execution timed out"), TOO_SLOW))
                .or(() -> when(SAYS_OTHER_EXCEPTION.matcher(message).find(), OTHER_EXCEPTION))
                .or(() -> when(comesFromMain(), UNEXPECTED.with(failure.thrown.getClass().getSimpleName())));
    }

    private boolean inputRanOut() {
        return message.contains("NoSuchElementException: No line found")
                || Stream.iterate(failure.thrown, Objects::nonNull, Throwable::getCause).limit(10)
                        .filter(NoSuchElementException.class::isInstance).flatMap(end -> Stream.of(end.getStackTrace()))
                        .anyMatch(frame -> frame.getClassName().equals(Scanner.class.getName()));
    }

    private boolean differsInLineEnds() {
        List<String> texts = failure.compared;
        if (texts.size() == 2) {
            return !texts.get(0).equals(texts.get(1))
                    && texts.get(0).replace("\r", "").equals(texts.get(1).replace("\r", ""));
        }
        return FailureMessage.notFoundIn(message).filter(wanted -> wanted.contains("\r\n"))
                .filter(wanted -> Stream.of(wanted.replaceAll("^\\[?\"|\"]?$|\r", "").split("\",\\s+\""))
                        .allMatch(message.substring(0, message.indexOf("\nto contain"))::contains)).isPresent();
    }

    private Optional<String> classWithoutEquals() {
        Map<String, Set<String>> objects = IDENTITY.matcher(message).results().collect(Collectors.groupingBy(
                found -> found.group(1), TreeMap::new,
                        Collectors.mapping(found -> found.group(2), Collectors.toSet())));
        return objects.keySet().stream().filter(name -> objects.get(name).size() > 1 && lacksEquals(name))
                .filter(any -> failure.thrown instanceof AssertionError && !message.contains("same")).findFirst();
    }

    private boolean lacksEquals(String simpleName) {
        String[] outerAndInner = simpleName.split("(?=\\$)", 2);
        String name = program.classNamed(outerAndInner[0]) + simpleName.substring(outerAndInner[0].length());
        try {
            return Class.forName(name, false, Thread.currentThread().getContextClassLoader())
                    .getMethod("equals", Object.class).getDeclaringClass() == Object.class;
        } catch (ReflectiveOperationException notTheSolutions) {
            return false;
        }
    }

    private boolean changesTheUnchangeable() {
        return failure.thrown instanceof UnsupportedOperationException && Stream.of(failure.thrown.getStackTrace())
                .limit(1).anyMatch(frame -> OF_UNCHANGEABLE.matcher(frame.getClassName()).matches());
    }

    private boolean comesFromMain() {
        return failure.thrown instanceof RuntimeException && program.locate(Stream.of(failure.thrown.getStackTrace()))
                .filter(place -> place.file().startsWith(SourceFolder.SOURCES)).isPresent();
    }

    private static Optional<Text> when(boolean holds, Text hint) {
        return Optional.of(hint).filter(any -> holds);
    }
}
