package bridge.terminal;

/** The colours in use. None is yellow, white or blue, which a light or a dark theme makes hard to read. */
public enum Ink {
    TITLE("1"),
    SAFE("32"),
    DANGER("1;31"),
    PLAYER("1;35"),
    WATER("36"),
    FAINT("2");

    final String code;

    Ink(String code) {
        this.code = code;
    }
}
