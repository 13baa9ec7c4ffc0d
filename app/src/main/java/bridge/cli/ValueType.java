package bridge.cli;

import bridge.model.BridgeSize;
import bridge.text.Language;
import bridge.text.Text;
import java.util.List;

/** What may follow an option, and what to suggest in place of a wrong value. */
enum ValueType {
    NONE("", "", new Text("no value", "값 없이")),
    LENGTH("N", "10", new Text("a number from " + BridgeSize.MIN + " to " + BridgeSize.MAX,
            BridgeSize.MIN + "부터 " + BridgeSize.MAX + " 사이의 숫자와 함께")),
    SEED("N", "42", new Text("a whole number that fits in 64 bits", "64비트 범위의 정수와 함께")),
    LANGUAGE("ko|en", "en", new Text("ko or en", "ko 또는 en과 함께")),
    FORMAT("FORMAT", "markdown", new Text("text, json, markdown or csv", "text, json, markdown, csv 중 하나와 함께")),
    CHECK("ID", "examples", new Text("the id of a check, as --verbose lists them", "--verbose에 나오는 검사 이름과 함께")),
    FOLDER("DIR", "feedback", new Text("a folder", "폴더와 함께")),
    FILE("FILE", "kim.md", new Text("the name of a page", "문서의 파일 이름과 함께")),
    PATH("PATH", "library.jar", new Text("a list of jars or folders", "jar나 폴더 목록과 함께"));

    final String placeholder;
    final Text description;

    private final String example;

    ValueType(String placeholder, String example, Text description) {
        this.placeholder = placeholder;
        this.example = example;
        this.description = description;
    }

    boolean accepts(String value) {
        if (this == PATH || this == FOLDER || this == FILE) {
            return !value.isEmpty();
        }
        if (!words().isEmpty()) {
            return words().contains(value);
        }
        if (this == NONE) {
            return value.isEmpty();
        }
        return nearestNumber(value).equals(value);
    }

    /** Returns the valid value that is most like the given one, or else an example. */
    String nearestTo(String value) {
        if (this == LENGTH || this == SEED) {
            return nearestNumber(value);
        }
        return Spelling.nearest(value, words()).orElse(example);
    }

    /** Returns the valid values, if they are a few words. */
    private List<String> words() {
        if (this == LANGUAGE) {
            return List.of(Language.ENGLISH.code(), Language.KOREAN.code());
        }
        if (this == FORMAT) {
            return CheckCommand.formatNames();
        }
        if (this == CHECK) {
            return CheckCommand.checkIds();
        }
        return List.of();
    }

    private String nearestNumber(String value) {
        try {
            return String.valueOf(inRange(Long.parseLong(value)));
        } catch (NumberFormatException notANumber) {
            return example;
        }
    }

    private long inRange(long number) {
        if (this == LENGTH) {
            return Math.max(BridgeSize.MIN, Math.min(BridgeSize.MAX, number));
        }
        return number;
    }
}
