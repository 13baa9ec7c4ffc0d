package bridge.cli;

import bridge.model.BridgeSize;
import bridge.text.Text;
import java.util.Optional;

/** Every option, for both the parser and the help. */
enum Option {
    ENDLESS("--endless", ValueType.NONE, new Text(
            "start a new game after each win",
            "성공할 때마다 새 게임을 시작합니다")),
    LENGTH("--length", ValueType.LENGTH, new Text(
            "the number of steps, " + BridgeSize.MIN + " to " + BridgeSize.MAX + "; asked for if not given",
            "다리의 길이(" + BridgeSize.MIN + "~" + BridgeSize.MAX + "). 생략하면 물어봅니다")),
    SEED("--seed", ValueType.SEED, new Text(
            "the same seed and length always give the same bridge",
            "시드와 길이가 같으면 언제나 같은 다리가 나옵니다")),
    DAILY("--daily", ValueType.NONE, new Text(
            "today's bridge: the date is the seed; 10 steps by default",
            "오늘의 다리. 날짜가 시드이고 기본 길이는 10입니다")),
    LANG("--lang", ValueType.LANGUAGE, new Text(
            "Korean or English",
            "한국어 또는 영어")),
    NO_COLOR("--no-color", ValueType.NONE, new Text(
            "no colour, as with the variable NO_COLOR",
            "색을 쓰지 않습니다. 환경 변수 NO_COLOR와 같습니다")),
    FORMAT("--format", ValueType.FORMAT, new Text(
            "the report's form: text, json, markdown or csv",
            "결과의 형식: text, json, markdown, csv")),
    JSON("--json", ValueType.NONE, new Text(
            "the same as --format json",
            "--format json과 같습니다")),
    VERBOSE("--verbose", ValueType.NONE, new Text(
            "a line for each check",
            "모든 검사 항목을 한 줄씩 보여줍니다")),
    EXPLAIN("--explain", ValueType.CHECK, new Text(
            "a check's rule, its failing game, and a test to paste",
            "검사 하나의 규칙, 실패한 게임, 붙여 넣을 테스트를 보여줍니다")),
    FIX("--fix", ValueType.NONE, new Text(
            "mend one solution with the proved patches, in its own files", "검증된 패치로 풀이 하나의 소스를 직접 고칩니다")),
    UNDO("--undo", ValueType.NONE, new Text(
            "put back what the last --fix changed in a solution", "마지막 --fix가 고친 파일을 되돌립니다")),
    HINTS_ONLY("--hints-only", ValueType.NONE, new Text(
            "leave the patches out; keep the line, cause and hint", "패치는 빼고 위치와 원인, 힌트만 보여줍니다")),
    OUTPUT("--output", ValueType.FOLDER, new Text(
            "also write an overview and a page for each solution there",
            "전체 요약과 풀이별 문서를 그 폴더에 함께 저장합니다")),
    PAGE("--page", ValueType.FILE, new Text(
            "hand this page of --output over to one solution", "--output 폴더의 그 문서를 풀이 하나에 넘겨줍니다")),
    SAME_LEARNERS("--same-learners", ValueType.NONE, new Text(
            "hand the pages of --output over by name: same people", "같은 사람들이므로 --output의 문서를 이름대로 넘겨줍니다")),
    CLASSPATH("--classpath", ValueType.PATH, new Text(
            "other libraries that the solution imports",
            "풀이가 import하는 그 밖의 라이브러리")),
    HELP("--help", ValueType.NONE, new Text(
            "show this help; after a command, show that command's",
            "도움말을 보여줍니다. 명령 뒤에 쓰면 그 명령만 설명합니다")),
    VERSION("--version", ValueType.NONE, new Text(
            "show the version",
            "버전을 보여줍니다"));

    final String flag;
    final ValueType valueType;
    final Text description;

    Option(String flag, ValueType valueType, Text description) {
        this.flag = flag;
        this.valueType = valueType;
        this.description = description;
    }

    static Optional<Option> withFlag(String flag) {
        for (Option option : values()) {
            if (option.flag.equals(flag)) {
                return Optional.of(option);
            }
        }
        return Optional.empty();
    }

    boolean takesValue() {
        return valueType != ValueType.NONE;
    }

    String usage() {
        return (flag + " " + valueType.placeholder).strip();
    }
}
