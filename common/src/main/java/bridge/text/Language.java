package bridge.text;

import java.util.Optional;

/** The languages that every message exists in. */
public enum Language {
    KOREAN("ko"),
    ENGLISH("en");

    private final String code;

    Language(String code) {
        this.code = code;
    }

    public static Optional<Language> withCode(String code) {
        for (Language language : values()) {
            if (language.code.equals(code)) {
                return Optional.of(language);
            }
        }
        return Optional.empty();
    }

    public String code() {
        return code;
    }
}
