package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.util.List;

/** The feature list has been written. */
final class FeatureListCheck extends Definition<Source> {

    private static final Text RULE = new Text(
            "The assignment asks for a list of the features to build, in docs/README.md.",
            "과제는 구현할 기능 목록을 docs/README.md에 정리하도록 요구합니다.");
    private static final Text EMPTY = new Text(
            "docs/README.md is missing or empty; list the features there",
            "docs/README.md가 없거나 비어 있습니다. 기능 목록을 적어주세요");

    FeatureListCheck() {
        super(Check.FEATURE_LIST, RULE, List.of());
    }

    @Override
    protected Finding judge(Source source) {
        if (source.files().textOf("docs/README.md").orElse("").isBlank()) {
            return Finding.fail(EMPTY);
        }
        return pass();
    }
}
