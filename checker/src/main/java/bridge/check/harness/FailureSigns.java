package bridge.check.harness;

import bridge.check.harness.junit.JunitFailure;
import bridge.check.recording.ExceptionMeaning;
import bridge.check.recording.FailedTest;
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
import java.util.concurrent.TimeoutException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a failed test shows for certain. It reads the words of AssertJ 3.21 and JUnit 5.8.1, which never change. */
final class FailureSigns {
    private static final Pattern IDENTITY = Pattern.compile("([\\w$]+)@(\\p{XDigit}{4,})");
    private static final Pattern NON_STATIC =
            Pattern.compile("(?U)\\ACannot invoke non-static method \\[.*?(\\w+\\.\\w+)\\(\\)] on a null target");

    private final JunitFailure failure;
    private final Program program;
    private final FailedTest test;
    private final String message;

    FailureSigns(JunitFailure failure, Program program, FailedTest test) {
        this.failure = failure;
        this.program = program;
        this.test = test;
        this.message = String.valueOf(failure.thrown.getMessage());
    }

    boolean says(String pattern) {
        return Pattern.compile(pattern).matcher(message).find();
    }

    Text meaning() {
        return test.stop.meaning().orElseGet(() -> ExceptionMeaning.of(failure.thrown, program));
    }

    boolean isNoAssertion() {
        return !(failure.thrown instanceof AssertionError);
    }

    boolean comesFromJunit() {
        return isNoAssertion()
                && (test.stop.location().isEmpty() || failure.thrown.getClass().getName().startsWith("org.junit."));
    }

    boolean comesFromMockito() {
        return failure.thrown.getClass().getName().startsWith("org.mockito.");
    }

    boolean lacksAnArgument() {
        return says("\\ANo ParameterResolver registered .* in method \\[.*"
                + Pattern.quote(test.name().replaceFirst(".*\\.", ".") + "("));
    }

    boolean isOneOfSeveralRuns() {
        return !failure.parameters.isEmpty();
    }

    boolean runsWithoutItsArguments() {
        return failure.isMarkedTwice && failure.parameters.isEmpty();
    }

    boolean readLeftovers() {
        return test.readLeftovers;
    }

    /** Returns a name such as {@code GameTest.lanes}. */
    Optional<String> nonStaticSource() {
        return NON_STATIC.matcher(message).results().map(found -> found.group(1)).findFirst();
    }

    boolean passesItsOwnTimeLimit() {
        return failure.thrown instanceof TimeoutException && says(" timed out after ")
                || says("execution exceeded timeout of ");
    }

    boolean inputRanOut() {
        return message.contains("NoSuchElementException: No line found")
                || Stream.iterate(failure.thrown, Objects::nonNull, Throwable::getCause).limit(10)
                        .filter(NoSuchElementException.class::isInstance).flatMap(end -> Stream.of(end.getStackTrace()))
                        .anyMatch(frame -> frame.getClassName().equals(Scanner.class.getName()));
    }

    boolean differsInLineEnds() {
        List<String> texts = failure.compared;
        if (texts.size() == 2) {
            return !texts.get(0).equals(texts.get(1))
                    && texts.get(0).replace("\r", "").equals(texts.get(1).replace("\r", ""));
        }
        return FailureMessage.notFoundIn(message).filter(wanted -> wanted.contains("\r\n"))
                .filter(wanted -> Stream.of(wanted.replaceAll("^\\[?\"|\"]?$|\r", "").split("\",\\s+\""))
                        .allMatch(message.substring(0, message.indexOf("\nto contain"))::contains)).isPresent();
    }

    Optional<String> classWithoutEquals() {
        if (!(failure.thrown instanceof AssertionError) || message.contains("same")) {
            return Optional.empty();
        }
        Map<String, Set<String>> objects = IDENTITY.matcher(message).results().collect(Collectors.groupingBy(
                found -> found.group(1), TreeMap::new,
                        Collectors.mapping(found -> found.group(2), Collectors.toSet())));
        return objects.keySet().stream().filter(name -> objects.get(name).size() > 1 && lacksEquals(name)).findFirst();
    }

    boolean comesFromMain() {
        return test.stop.location().filter(place -> place.file().startsWith(SourceFolder.SOURCES)).isPresent();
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
}
