package bridge.arcade;

/** The colours of the arcade, from the eight that every colour scheme keeps readable. */
enum Ink {
    TITLE("1"),
    SAFE("1;32"),
    DANGER("1;31"),
    PLAYER("1;33"),
    WATER("36"),
    FAINT("2");

    final String code;

    Ink(String code) {
        this.code = code;
    }
}
