package bridge.check.harness;

import bridge.text.Text;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The hint for each kind of failed test, with the sign by which it is known. The first that fits is given. */
enum TestHint {
    MARKED_TWICE(FailureSigns::runsWithoutItsArguments,
            "A method has @Test beside @ParameterizedTest, so JUnit also runs it without arguments. Delete @Test.",
            "@ParameterizedTest와 @Test가 함께 있어 JUnit이 인자 없이도 실행합니다. @Test를 지워주세요."),
    SOURCE_NOT_STATIC(signs -> signs.nonStaticSource().isPresent(),
            "The method that @MethodSource names must be static. Add static to it.",
            "@MethodSource가 가리키는 메서드는 static이어야 합니다. 그 메서드에 static을 붙여주세요."),
    LEFTOVERS(FailureSigns::readLeftovers,
            "Console was still on earlier input, which had not been read to its end, so the new input was not used."
                    + " Give each run exactly the lines that it reads, with no line break after the last.",
            "앞서 준 입력을 끝까지 읽지 않아 Console이 새 입력 대신 그 입력을 읽었습니다."
                    + " 실행할 때마다 읽을 줄만 정확히 주고, 마지막 줄 뒤에는 줄바꿈을 넣지 마세요."),
    RAN_OUT(FailureSigns::inputRanOut,
            "The code asked for another line after the test's input had run out. Give it every line that it reads,"
                    + " also after a bad value, or let the input end with NsTest's runException.",
            "테스트가 준 입력을 다 읽은 뒤에도 코드가 한 줄을 더 읽으려 했습니다. 잘못된 값 다음에 읽을 줄까지 모두 주거나,"
                    + " 입력이 끝나도 되는 테스트라면 NsTest의 runException을 써주세요."),
    LINE_ENDS(FailureSigns::differsInLineEnds,
            "Two texts differ only in their line ends: the course's machine prints \\n, not \\r\\n."
                    + " Write System.lineSeparator() where println ends a line.",
            "비교한 두 문자열은 줄바꿈만 다릅니다. 채점 환경의 줄바꿈은 \\r\\n이 아닌 \\n입니다."
                    + " println의 줄바꿈은 System.lineSeparator()로 써주세요."),
    NOT_THROWN(signs -> signs.says(
            "\\A\\s*Expecting code to raise a throwable|to be thrown, but nothing was thrown\\.\\s*\\z"),
            "A test expects an exception, and none came out of the code. Make it throw, or test the method that"
                    + " does, before anything catches it.",
            "테스트는 예외를 기대하는데 예외가 발생하지 않았습니다. 예외를 던지게 하거나, catch로 잡히기 전의"
                    + " 메서드를 테스트해주세요."),
    NO_EQUALS(signs -> signs.classWithoutEquals().isPresent(),
            "{0} has no equals, so an object equals only itself. Override equals and hashCode, or compare the values.",
            "{0}에 equals가 없어서 같은 객체일 때만 같다고 봅니다. equals와 hashCode를 재정의하거나 값을 꺼내 비교해주세요."),
    TOO_SLOW(signs -> signs.says("\\Aexecution timed out"), "{1}", "{1}"),
    OWN_TIME_LIMIT(FailureSigns::passesItsOwnTimeLimit,
            "A test took longer than its own @Timeout or assertTimeout allows. Remove the wait, or raise the limit.",
            "테스트가 @Timeout이나 assertTimeout에 정한 시간을 넘겼습니다. 기다리는 코드를 없애거나 제한 시간을 늘려주세요."),
    OTHER_EXCEPTION(signs -> signs.says("\\A\\s*(Expecting (throwable )?message|Expecting actual throwable to be"
            + "|Unexpected exception type thrown)|Throwable that failed the check"),
            "An exception was thrown, but not with the type or the message that the test expects. Make the two agree.",
            "예외는 발생했지만 타입이나 메시지가 테스트의 기대와 다릅니다. 코드와 테스트를 서로 맞춰주세요."),
    NO_VALUES(signs -> signs.lacksAnArgument() && !signs.isOneOfSeveralRuns(),
            "JUnit could not start a test, because nothing fills its parameters. A source such as @CsvSource works only"
                    + " under @ParameterizedTest: write that in place of @Test.",
            "파라미터에 넣을 값이 없어 JUnit이 테스트를 시작하지 못했습니다. @CsvSource 같은 애너테이션은"
                    + " @ParameterizedTest에서만 동작하므로 @Test를 @ParameterizedTest로 바꿔주세요."),
    TOO_FEW_VALUES(FailureSigns::lacksAnArgument,
            "JUnit could not start a test, because a row has fewer values than the method has parameters. Give each"
                    + " row one value for each parameter.",
            "한 행의 값이 메서드의 파라미터보다 적어 JUnit이 테스트를 시작하지 못했습니다. 행마다 파라미터 수만큼 값을 주세요."),
    OF_MOCKITO(FailureSigns::comesFromMockito, "{1}", "{1}"),
    NOT_STARTED(FailureSigns::comesFromJunit,
            "JUnit could not start a test, and its message says why. Look at the test's annotations and parameters.",
            "JUnit이 테스트를 시작하지 못했습니다. JUnit의 메시지를 보고 테스트의 애너테이션과 파라미터를 확인해주세요."),
    IN_MAIN(FailureSigns::comesFromMain,
            "{1} If the solution should throw on what the test gives it, have the test expect that.",
            "{1} 테스트가 넘긴 값에 예외가 발생하는 것이 맞다면 테스트에서 그 예외를 검증해주세요."),
    IN_THE_TEST(FailureSigns::isNoAssertion, "{1}", "{1}");

    private final Predicate<FailureSigns> sign;
    private final Text text;

    TestHint(Predicate<FailureSigns> sign, String english, String korean) {
        this.sign = sign;
        this.text = new Text(english, korean);
    }

    static Optional<TestHint> of(FailureSigns signs) {
        return Stream.of(values()).filter(hint -> hint.sign.test(signs)).findFirst();
    }

    Text wordsFor(FailureSigns signs) {
        return text.with(signs.classWithoutEquals().orElse(""), signs.meaning());
    }
}
