package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.rewriting.Blank;
import bridge.text.Text;
import bridge.text.Visible;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.Tree;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;

/** A regular expression of a validation. Its subject is the pattern, and the failed game knows what it lets through. */
public final class LoosePattern extends MistakePattern {
    private static final Text HINT = new Text(
            "A regular expression lets the bad value {0} through. Make it match only what is valid.",
            "정규식이 잘못된 값({0})도 통과시킵니다. 올바른 값만 통과하도록 고쳐주세요.");
    private static final Text SEPARATOR = new Text(
            "Between the brackets of a regular expression, {0} is one more valid character. Leave it out.",
            "정규식의 대괄호 안에서는 {0} 문자도 올바른 입력으로 취급됩니다. 빼주세요.");

    LoosePattern() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.STRING_LITERAL)
                .filter(literal -> literal.text().matches("[ -~]*[\\[|\\\\][ -~]*"))
                .map(literal -> new Suspect(this, literal, literal.replace(Blank.LITERAL.toString()))
                        .about(String.valueOf(((LiteralTree) literal.tree()).getValue())));
    }

    public static boolean matches(Suspect pattern, String value) {
        try {
            return value.matches(pattern.subject);
        } catch (PatternSyntaxException noPattern) {
            return false;
        }
    }

    public static Text hintFor(String value) {
        if (value.matches("[|,]")) {
            return SEPARATOR.with(value);
        }
        return HINT.with('"' + Visible.of(value) + '"');
    }
}
