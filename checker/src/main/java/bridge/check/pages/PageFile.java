package bridge.check.pages;

import static bridge.check.solution.Names.keyOf;
import static bridge.check.solution.Names.sumOf;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * A file of {@code --output}: the checker's part, a mark with fields and a checksum, and then a mentor's notes. The
 * notes stay bytes, so they survive in whichever encoding they were saved.
 */
final class PageFile {
    private static final String PAGE = "page";
    private static final Pattern MARK =
            Pattern.compile("(?md)^<!-- bridge-game check (?:[2-5][ \\t]*\\r?\\n((?s:.*?))^sum: )?(\\p{XDigit}+) -->");
    private static final Pattern CONFLICT = Pattern.compile("(?msd)^<{7} .*?^>{7} [^\\n]*(\\n|\\z)");
    private static final Pattern TO_ESCAPE = Pattern.compile("[%>\\p{Cntrl}]");
    private static final Pattern ESCAPED = Pattern.compile("%(\\p{XDigit}{2})");

    final String name;
    /** The checker's part, with LF for its line ends. */
    final String text;
    final byte[] bytes;
    private final MatchResult mark;

    private PageFile(String name, byte[] bytes, MatchResult mark) {
        this.name = name;
        this.bytes = bytes;
        this.mark = mark;
        this.text = decoded(0, mark.start()).replace("\r\n", "\n");
    }

    /** Returns nothing for a file that the checker did not write, or wrote under another name. */
    static Optional<PageFile> of(String name, byte[] bytes) {
        return MARK.matcher(new String(bytes, ISO_8859_1)).results()
                .findFirst().map(mark -> new PageFile(name, bytes, mark)).filter(PageFile::hasItsOwnName);
    }

    /** The old file gives its notes and its line ends. */
    static byte[] written(String text, List<String> fields, Optional<PageFile> old) {
        String head = text + "\n<!-- bridge-game check 5\n" + String.join("\n", fields) + "\nsum: ";
        String part = head + sumOf(tidied(head)) + " -->";
        if (old.filter(PageFile::hasCrlf).isPresent()) {
            part = part.replaceAll("\r?\n", "\r\n");
        }
        byte[] own = part.getBytes(UTF_8);
        byte[] notes = old.map(PageFile::notes).orElse(new byte[] {'\n'});
        return ByteBuffer.allocate(own.length + notes.length).put(own).put(notes).array();
    }

    /** A value is escaped so that it can neither end its line nor the comment around it. */
    static String field(String key, Object value) {
        return (key + ": " + TO_ESCAPE.matcher(value.toString())
                .replaceAll(sign -> URLEncoder.encode(sign.group(), UTF_8))).strip();
    }

    /** It is ASCII, so that a file which was saved in another encoding is still known. */
    static String nameField(String name) {
        return field(PAGE, sumOf(keyOf(name)));
    }

    boolean isFormatOne() {
        return mark.group(1) == null;
    }

    String sum() {
        return mark.group(2);
    }

    List<String> values(String key) {
        if (isFormatOne()) {
            return List.of();
        }
        return decoded(mark.start(1), mark.end(1)).lines().filter(line -> line.startsWith(key + ":"))
                .map(line -> ESCAPED.matcher(line.substring(key.length() + 1).strip())
                        .replaceAll(sign -> Matcher.quoteReplacement(URLDecoder.decode(sign.group(), UTF_8))))
                .collect(Collectors.toList());
    }

    String value(String key) {
        return values(key).stream().findFirst().orElse("");
    }

    boolean hasFields(List<String> fields) {
        return !isFormatOne() && decoded(mark.start(1), mark.end(1)).lines().map(String::stripTrailing)
                .collect(Collectors.toList()).containsAll(fields);
    }

    /** Tells whether someone has written inside the checker's part, or git has left a conflict in the notes. */
    boolean isEdited() {
        return !fitsItsSum() || CONFLICT.matcher(new String(bytes, ISO_8859_1)).find(mark.end());
    }

    boolean hasNotes() {
        return !new String(notes(), ISO_8859_1).isBlank();
    }

    private boolean fitsItsSum() {
        if (isFormatOne()) {
            return Stream.of(text, decoded(0, mark.start()))
                    .anyMatch(part -> sumOf(keyOf(name) + part.replaceFirst("\n\\z", "")).equals(sum()));
        }
        return sumOf(tidied(decoded(0, mark.start(2)))).equals(sum());
    }

    boolean hasTheText(String other) {
        return tidied(text).equals(tidied(other + "\n"));
    }

    private boolean hasItsOwnName() {
        if (isFormatOne()) {
            return fitsItsSum() || FormatOne.couldBeNamed(name, text);
        }
        return value(PAGE).equals(sumOf(keyOf(name)));
    }

    private boolean hasCrlf() {
        return mark.start() > 1 && bytes[mark.start() - 2] == '\r';
    }

    // A conflict that the mark lies in goes on after it. Only the edited version keeps a conflict.
    private byte[] notes() {
        String whole = new String(bytes, ISO_8859_1);
        int start = CONFLICT.matcher(whole).results().filter(conflict -> conflict.start() < mark.end())
                .mapToInt(conflict -> conflict.start(1)).filter(end -> end > mark.end()).findFirst().orElse(mark.end());
        return CONFLICT.matcher(whole.substring(start)).replaceAll("").getBytes(ISO_8859_1);
    }

    private String decoded(int from, int to) {
        return new String(bytes, from, to - from, UTF_8).replaceFirst("^\uFEFF", "");
    }

    // Git and editors change line ends and trim lines, and neither is an edit.
    private static String tidied(String text) {
        return text.lines().map(String::stripTrailing).collect(Collectors.joining("\n"));
    }
}
