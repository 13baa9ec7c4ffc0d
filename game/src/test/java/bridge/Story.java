package bridge;

import java.util.ArrayList;
import java.util.List;

/** Writes down what a player types and what the assignment says must be printed, without the game's code. */
final class Story {

    final String bridge;
    final List<String> typed = new ArrayList<>();
    final List<String> printed = new ArrayList<>(List.of("다리 건너기 게임을 시작합니다.", "", "다리의 길이를 입력해주세요.", ""));

    private List<String> map;
    private int attempts = 1;

    Story(String bridge) {
        this.bridge = bridge;
        typed.add(String.valueOf(bridge.length()));
    }

    Story fallAt(int step) {
        walk(bridge.substring(0, step) + (bridge.charAt(step) == 'U' ? "D" : "U"));
        printed.add("게임을 다시 시도할지 여부를 입력해주세요. (재시도: R, 종료: Q)");
        return this;
    }

    Story retry() {
        typed.add("R");
        attempts++;
        return this;
    }

    Story quit() {
        typed.add("Q");
        return end("실패");
    }

    Story cross() {
        walk(bridge);
        return end("성공");
    }

    private void walk(String moves) {
        String upper = "";
        String lower = "";
        for (int step = 0; step < moves.length(); step++) {
            char move = moves.charAt(step);
            String mark = move == bridge.charAt(step) ? "| O " : "| X ";
            upper += move == 'U' ? mark : "|   ";
            lower += move == 'D' ? mark : "|   ";
            map = List.of("[" + upper.substring(1) + "]", "[" + lower.substring(1) + "]", "");
            typed.add(String.valueOf(move));
            printed.add("이동할 칸을 선택해주세요. (위: U, 아래: D)");
            printed.addAll(map);
        }
    }

    private Story end(String verdict) {
        printed.add("최종 게임 결과");
        printed.addAll(map);
        printed.addAll(List.of("게임 성공 여부: " + verdict, "총 시도한 횟수: " + attempts));
        return this;
    }
}
