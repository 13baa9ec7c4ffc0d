package bridge.view;

import bridge.model.BridgeSize;

/** Everything that the game says. */
public enum Message {
    WELCOME("다리 건너기 게임을 시작합니다."),
    ASK_SIZE("다리의 길이를 입력해주세요."),
    ASK_MOVE("이동할 칸을 선택해주세요. (위: U, 아래: D)"),
    ASK_RETRY("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)"),
    RESULT("최종 게임 결과"),
    SUCCESS("게임 성공 여부: 성공"),
    FAILURE("게임 성공 여부: 실패"),
    ATTEMPTS("총 시도한 횟수: "),
    BAD_SIZE("다리 길이는 " + BridgeSize.MIN + "부터 " + BridgeSize.MAX + " 사이의 숫자여야 합니다."),
    BAD_MOVE("이동할 칸은 U 또는 D여야 합니다."),
    BAD_RETRY("재시도 여부는 R 또는 Q여야 합니다."),
    HINT_LOWER_CASE("소문자가 아닌 대문자로 입력해주세요."),
    HINT_SPACE("공백 없이 입력해주세요."),
    HINT_HANGUL("한글 입력 상태이니 한/영 키를 눌러주세요."),
    END_OF_INPUT("입력이 끝나 게임을 종료합니다.");

    private final String korean;

    Message(String korean) {
        this.korean = korean;
    }

    public String korean() {
        return korean;
    }
}
