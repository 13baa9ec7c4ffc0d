package bridge.check.play;

/** A printed line, with the part of it that is compared and the moment at which it came. */
final class Line {

    final String text;
    final String key;
    final int typed;

    Line(String text, String key, int typed) {
        this.text = text;
        this.key = key;
        this.typed = typed;
    }
}
