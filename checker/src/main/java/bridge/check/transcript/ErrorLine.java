package bridge.check.transcript;

/** The line that must answer a bad value. */
public final class ErrorLine {

    public static final String START = "[ERROR]";

    private ErrorLine() {
    }

    public static boolean is(Line line) {
        return line.text.contains(START) && line.text.replaceAll(Line.COLOR, "").startsWith(START);
    }

    /** Returns how a line would read if it started correctly. */
    static String fixed(String line) {
        if (line.contains(START)) {
            return line.substring(line.indexOf(START));
        }
        return START + line;
    }
}
