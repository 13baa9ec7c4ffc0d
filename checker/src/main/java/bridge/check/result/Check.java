package bridge.check.result;

import bridge.text.Text;
import java.util.Locale;

/** Every check's stable id and level, with what holds when it passes. A new one goes last, to keep the JSON's order. */
public enum Check {
    COMPILES(true, "Compiles for Java 11 and has bridge.Application.main",
            "Java 11로 컴파일되고 bridge.Application.main이 있습니다"),
    BRIDGE_MAKER(true, "1, 0, 0 makes U, D, D", "1, 0, 0을 주면 U, D, D가 나옵니다"),
    EXAMPLES(true, "Both example games print correctly", "두 예시 게임을 올바르게 출력합니다"),
    RETRY(true, "Retries keep the bridge and are counted", "재시도할 때 다리를 유지하고 횟수를 셉니다"),
    LAST_STEP(true, "A fall on the last cell is a failure", "마지막 칸에서 떨어지면 실패입니다"),
    LONGEST_BRIDGE(true, "Length 20 plays through", "길이 20인 다리를 끝까지 건넙니다"),
    BAD_LENGTH(true, "Recovers from a bad length", "잘못된 길이를 다시 입력받습니다"),
    BAD_MOVE(true, "Recovers from a bad move", "잘못된 이동을 다시 입력받습니다"),
    BAD_RETRY(true, "Recovers from a bad answer after a fall", "잘못된 재시도 여부를 다시 입력받습니다"),
    METHOD_LENGTH(true, "Method bodies have at most 10 lines", "메서드 본문이 10줄 이하입니다"),
    DEPTH(true, "Nesting is at most 2 deep", "들여쓰기 깊이가 2 이하입니다"),
    PARAMETERS(true, "Methods have at most 3 parameters", "메서드 파라미터가 3개 이하입니다"),
    NO_ELSE(true, "No else", "else가 없습니다"),
    NO_TERNARY(true, "No ternary operator", "3항 연산자가 없습니다"),
    NO_EXIT(true, "No System.exit", "System.exit를 호출하지 않습니다"),
    NO_LIBRARIES(true, "No outside library", "외부 라이브러리를 쓰지 않습니다"),
    CONSOLE_IN_INPUT_VIEW(true, "Only InputView reads, and only through Console",
            "InputView에서만 Console로 입력받습니다"),
    GAME_WITHOUT_VIEWS(true, "BridgeGame uses no view", "BridgeGame이 뷰를 쓰지 않습니다"),
    PROVIDED_CLASSES(true, "The given classes keep their fixed shape", "제공된 클래스의 제약을 지킵니다"),
    WHITESPACE(false, "The examples match to the byte", "예시와 공백까지 똑같습니다"),
    EXCEPTION_TEXT(false, "No Java exception text reaches the player", "자바 예외 문구가 출력되지 않습니다"),
    END_OF_INPUT(false, "Survives the end of input", "입력이 끝나도 정상 종료합니다"),
    LONG_SESSION(false, "Survives very many bad lines and retries", "잘못된 입력과 재시도가 아주 많아도 끝까지 진행됩니다"),
    SECOND_RUN(false, "A second main starts fresh", "main을 다시 호출해도 새로 시작합니다"),
    NO_SWITCH(true, "No switch", "switch가 없습니다"),
    STRICT_COUNTS(false, "The limits hold by the strictest count", "가장 엄격하게 세어도 제한을 지킵니다"),
    COURSE_TESTS(true, "The course's three tests pass", "과제의 테스트 3개를 통과합니다"),
    ANY_GAME(true, "Generated games print correctly", "자동 생성한 게임을 모두 올바르게 출력합니다"),
    ERROR_TYPE(true, "Uses IllegalArgumentException", "IllegalArgumentException을 씁니다"),
    NO_BROAD_CATCH(true, "Nothing catches Exception or Throwable", "Exception이나 Throwable을 잡지 않습니다"),
    BUILD_FILE(true, "build.gradle is not changed", "build.gradle을 바꾸지 않았습니다"),
    FEATURE_LIST(false, "docs/README.md lists the features", "docs/README.md에 기능 목록이 있습니다"),
    UNIT_TESTS(false, "There are tests beyond the template's, and each can fail",
            "직접 작성한 테스트가 있고, 모두 결과를 검증합니다"),
    ALL_TESTS(true, "Everything in src/test/java compiles and passes", "src/test/java의 테스트가 모두 통과합니다"),
    RELIABLE_TESTS(false, "No test depends on order or chance", "실행 순서나 운에 좌우되는 테스트가 없습니다"),
    CONVENTION(false, "The code follows the course's Java style", "과제의 자바 코드 컨벤션을 지킵니다"),
    LOGIC_WITHOUT_IO(false, "BridgeGame and BridgeMaker neither print nor read",
            "BridgeGame과 BridgeMaker가 입출력을 하지 않습니다"),
    SUBMISSION(false, "What the course runs is all there, and committed", "채점에 필요한 파일이 모두 있고 커밋되어 있습니다");

    private final boolean required;
    private final Text whenPassed;

    Check(boolean required, String english, String korean) {
        this.required = required;
        this.whenPassed = new Text(english, korean);
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public boolean isRequired() {
        return required;
    }

    Text whenPassed() {
        return whenPassed;
    }
}
