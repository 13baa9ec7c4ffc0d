package bridge.cli;

import bridge.model.BridgeSize;
import bridge.text.Language;
import bridge.text.Text;
import java.util.List;

/** What may follow an option, and what to suggest in place of a wrong value. */
enum ValueType {
    NONE("", new Text("no value", "값 없이")),
    LENGTH("N", new Text("a number from 3 to 20", "3부터 20 사이의 숫자와 함께")),
    SEED("N", new Text("a whole number that fits in 64 bits", "64비트 범위의 정수와 함께")),
    LANGUAGE("ko|en", new Text("ko or en", "ko 또는 en과 함께"));

    final String placeholder;
    final Text description;

    ValueType(String placeholder, Text description) {
        this.placeholder = placeholder;
        this.description = description;
    }

    /** Returns the value itself if it is valid, and otherwise a valid one that is like it. */
    String nearestTo(String value) {
        if (this == LENGTH) {
            return String.valueOf(Math.max(BridgeSize.MIN, Math.min(BridgeSize.MAX, numberOr(value, 10))));
        }
        if (this == SEED) {
            return String.valueOf(numberOr(value, 42));
        }
        return nearestWord(value);
    }

    boolean accepts(String value) {
        return nearestTo(value).equals(value);
    }

    private String nearestWord(String value) {
        if (this == NONE) {
            return "";
        }
        if (Language.withCode(value).isPresent()) {
            return value;
        }
        return Spelling.nearest(value, List.of(Language.KOREAN.code(), Language.ENGLISH.code()));
    }

    private static long numberOr(String value, long example) {
        try {
            return Long.parseLong(value);
        } catch (NumberFormatException notANumber) {
            return example;
        }
    }
}
