package bridge.arcade;

import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;

/** One picture with its question. Its height never changes with the notice, so the prompt stays where it is. */
final class Frame {

    private final List<Text> picture;
    private final Text notice;
    private final Text question;

    Frame(List<Text> picture, Text notice, Text question) {
        this.picture = picture;
        this.notice = notice;
        this.question = question;
    }

    Frame withNotice(Text other) {
        return new Frame(picture, other, question);
    }

    List<Text> lines() {
        List<Text> lines = new ArrayList<>(picture);
        lines.add(Text.literal(""));
        lines.addAll(footer());
        return lines;
    }

    List<Text> footer() {
        return List.of(notice, question);
    }
}
