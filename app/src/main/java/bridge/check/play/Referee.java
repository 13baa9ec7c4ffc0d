package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;

/** Orders the checks that run a solution, and skips those that an earlier failure leaves without meaning. */
public final class Referee {

    private final Sitting sitting;
    private final Findings findings;

    public Referee(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
    }

    public void judge() {
        judgeExamples(new Examples(sitting));
        if (findings.passed(Check.EXAMPLES) || canPlayAtAll()) {
            new Rules(sitting, findings).judge();
            judgeBadValues(new BadValues(sitting));
            judgeEndurance(new Endurance(sitting));
        }
        findings.addForTheRest(Finding.skipUntil(Check.EXAMPLES));
    }

    private void judgeExamples(Examples examples) {
        findings.add(Check.BRIDGE_MAKER, examples.judgeMaker());
        Finding loosely = examples.judge(Check.EXAMPLES, Transcript::lines);
        if (loosely.result() == Result.FAIL && findings.of(Check.BRIDGE_MAKER).result() == Result.FAIL) {
            findings.addForTheRest(Finding.skipUntil(Check.BRIDGE_MAKER));
        }
        findings.add(Check.EXAMPLES, loosely);
        judgeWhitespace(examples);
    }

    private void judgeWhitespace(Examples examples) {
        if (findings.passed(Check.EXAMPLES)) {
            findings.add(Check.WHITESPACE, examples.judge(Check.WHITESPACE, Transcript::exactLines));
        }
    }

    private boolean canPlayAtAll() {
        Game win = sitting.play(Rules.WIN);
        return win.isComplete() && win.outcome.drewNumbers();
    }

    private void judgeBadValues(BadValues badValues) {
        for (Question question : Question.values()) {
            findings.add(question.check, badValues.judge(question));
        }
        findings.add(Check.EXCEPTION_TEXT, ExceptionText.judge(sitting.played(), findings));
    }

    // The long session comes last, since it is the slowest and an overflow costs a new JVM.
    private void judgeEndurance(Endurance endurance) {
        findings.add(Check.END_OF_INPUT, endurance.judgeEndOfInput());
        findings.add(Check.SECOND_RUN, endurance.judgeSecondRun());
        findings.add(Check.LONG_SESSION, endurance.judgeLongSession());
    }
}
