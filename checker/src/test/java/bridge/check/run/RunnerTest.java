package bridge.check.run;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.text.Language;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;

class RunnerTest {

    private static final Finding FAILURE = Finding.fail(Text.literal("wrong"));

    private final Findings findings = new Findings();

    @Test
    void aPrerequisiteIsJudgedFirstWhereverItIsListed() {
        judge(passing(Check.RETRY, Prerequisite.notJudgedUnless(Check.EXAMPLES)), failing(Check.EXAMPLES));

        assertThat(outcomeOf(Check.RETRY)).isEqualTo("SKIPPED Not judged until examples passes");
    }

    @Test
    void everySkipNamesTheRootCause() {
        judge(failing(Check.COMPILES), passing(Check.EXAMPLES, Prerequisite.notJudgedUnless(Check.COMPILES)),
                passing(Check.RETRY, Prerequisite.notJudgedUnless(Check.EXAMPLES)));

        assertThat(outcomeOf(Check.RETRY)).isEqualTo("SKIPPED Not judged until compiles passes");
    }

    @Test
    void anExcusedFailureHoldsNothingUp() {
        judge(failing(Check.EXAMPLES),
                passing(Check.RETRY, Prerequisite.notJudgedUnless(Check.EXAMPLES, "evidence"::equals)));

        assertThat(outcomeOf(Check.RETRY)).startsWith("PASS");
    }

    @Test
    void whereOnlyAPassNeedsThePrerequisiteAFailureIsStillReported() {
        Prerequisite<String> examples = Prerequisite.passCountsOnlyIf(Check.EXAMPLES);

        judge(failing(Check.EXAMPLES), passing(Check.RETRY, examples),
                definition(Check.DEPTH, List.of(examples), () -> FAILURE));

        assertThat(outcomeOf(Check.RETRY)).startsWith("SKIPPED");
        assertThat(outcomeOf(Check.DEPTH)).isEqualTo("FAIL wrong");
    }

    @Test
    void anErrorOfOursIsToldAsOursAndTouchesOnlyWhatDependsOnIt() {
        Definition<String> broken = definition(Check.EXAMPLES, List.of(), () -> {
            throw new NullPointerException("in a rule");
        });

        judge(broken, passing(Check.RETRY, Prerequisite.notJudgedUnless(Check.EXAMPLES)), failing(Check.DEPTH));

        assertThat(outcomeOf(Check.EXAMPLES)).isEqualTo(outcomeOf(Check.RETRY)).isEqualTo("SKIPPED Not judged: "
                + "an error in the checker, not in the solution: java.lang.NullPointerException: in a rule");
        assertThat(outcomeOf(Check.DEPTH)).isEqualTo("FAIL wrong");
    }

    @Test
    void aLaterListCanTakeAPassBackButNotAFailure() {
        judge(failing(Check.DEPTH), definition(Check.RETRY, List.of(), () -> Finding.pass(Check.RETRY)));
        judge(failing(Check.RETRY), definition(Check.DEPTH, List.of(), () -> Finding.pass(Check.DEPTH)));

        assertThat(List.of(outcomeOf(Check.RETRY), outcomeOf(Check.DEPTH))).containsOnly("FAIL wrong");
    }

    @SafeVarargs
    private void judge(Definition<String>... definitions) {
        List<Definition<String>> list = new ArrayList<>();
        for (Definition<String> definition : definitions) {
            list.add(definition);
        }
        new Runner<>("evidence", findings).judge(list);
    }

    private String outcomeOf(Check check) {
        return findings.of(check).result() + " " + findings.of(check).message().in(Language.ENGLISH);
    }

    private static Definition<String> passing(Check check, Prerequisite<String> prerequisite) {
        return definition(check, List.of(prerequisite), () -> Finding.pass(check));
    }

    private static Definition<String> failing(Check check) {
        return definition(check, List.of(), () -> FAILURE);
    }

    private static Definition<String> definition(Check check, List<Prerequisite<String>> prerequisites,
            Supplier<Finding> judgement) {
        return new Definition<>(check, Text.literal(""), prerequisites) {
            @Override
            protected Finding judge(String evidence) {
                return judgement.get();
            }
        };
    }
}
