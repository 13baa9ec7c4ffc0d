package bridge;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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
        walk(bridge.substring(0, step) + cellThatBreaksAt(step));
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

    private char cellThatBreaksAt(int step) {
        if (bridge.charAt(step) == 'U') {
            return 'D';
        }
        return 'U';
    }

    private void walk(String moves) {
        for (int step = 0; step < moves.length(); step++) {
            String movesSoFar = moves.substring(0, step + 1);
            map = List.of(row('U', movesSoFar), row('D', movesSoFar), "");
            typed.add(String.valueOf(moves.charAt(step)));
            printed.add("이동할 칸을 선택해주세요. (위: U, 아래: D)");
            printed.addAll(map);
        }
    }

    private String row(char side, String moves) {
        return IntStream.range(0, moves.length())
                .mapToObj(step -> cell(side, moves.charAt(step), bridge.charAt(step)))
                .collect(Collectors.joining("|", "[", "]"));
    }

    private static String cell(char side, char chosen, char safe) {
        if (chosen != side) {
            return "   ";
        }
        if (chosen == safe) {
            return " O ";
        }
        return " X ";
    }

    private Story end(String verdict) {
        printed.add("최종 게임 결과");
        printed.addAll(map);
        printed.addAll(List.of("게임 성공 여부: " + verdict, "총 시도한 횟수: " + attempts));
        return this;
    }
}
