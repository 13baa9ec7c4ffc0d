package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.text.Text;
import com.sun.source.tree.Tree;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A bar or a comma between the brackets of a regular expression. */
public final class SeparatorInClass extends MistakePattern {

    private static final Text HINT = new Text(
            "Between the brackets of a regular expression, {0} is one more valid character. Leave it out.",
            "정규식의 대괄호 안에서는 {0} 문자도 올바른 입력으로 취급됩니다. 빼주세요.");
    private static final Pattern SEPARATED = Pattern.compile("\\[[^]]*\\w ?([|,]) ?\\w[^]]*]");

    SeparatorInClass() {
        super(HINT);
    }

    @Override
    Stream<Suspect> findIn(CompiledSource source) {
        return source.nodesOf(Tree.Kind.STRING_LITERAL).flatMap(literal -> {
            String code = literal.text();
            return SEPARATED.matcher(code).results().limit(1).map(found -> new Suspect(this, literal,
                    literal.replace(code.replace(found.group(), found.group().replaceAll(" ?[|,] ?", ""))))
                    .about(found.group(1)));
        });
    }
}
