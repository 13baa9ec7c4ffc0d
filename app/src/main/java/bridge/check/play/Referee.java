package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;

/** Orders the checks that run a solution, and skips those that an earlier failure leaves without meaning. */
public final class Referee {

    private final Sitting sitting;
    private final Findings findings;
    private final Examples examples;
    private final Rules rules;

    public Referee(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
        this.examples = new Examples(sitting);
        this.rules = new Rules(sitting, findings);
    }

    public void judge() {
        findings.add(Check.BRIDGE_MAKER, examples.judgeMaker());
        if (findings.of(Check.BRIDGE_MAKER).result() == Result.FAIL && !canPlayAtAll()) {
            findings.addForTheRest(Finding.skipUntil(Check.BRIDGE_MAKER));
            return;
        }
        judgeExamples();
        judgeGames();
        findings.addForTheRest(Finding.skipUntil(Check.EXAMPLES));
    }

    private void judgeExamples() {
        findings.add(Check.EXAMPLES, examples.judge(Check.EXAMPLES, Transcript::lines));
        if (findings.passed(Check.EXAMPLES)) {
            findings.add(Check.WHITESPACE, examples.judge(Check.WHITESPACE, Transcript::exactLines));
        }
    }

    private boolean canPlayAtAll() {
        Game win = sitting.play(Rules.WIN);
        return win.isComplete() && win.outcome.drewNumbers();
    }

    private void judgeGames() {
        if (!findings.passed(Check.EXAMPLES) && !canPlayAtAll()) {
            return;
        }
        rules.judge();
        judgeBadValues(new BadValues(sitting));
        judgeEndurance(new Endurance(sitting));
    }

    private void judgeBadValues(BadValues badValues) {
        addIfProven(Check.BAD_LENGTH, badValues.judge(Question.LENGTH));
        addIfProven(Check.BAD_MOVE, badValues.judge(Question.MOVE));
        addIfRetriesWork(Check.BAD_RETRY, badValues.judge(Question.RETRY));
        findings.add(Check.EXCEPTION_TEXT, ExceptionText.judge(sitting.played(), findings));
    }

    // The long session comes last, since it is the slowest and an overflow costs a new JVM.
    private void judgeEndurance(Endurance endurance) {
        findings.add(Check.END_OF_INPUT, endurance.judgeEndOfInput());
        addIfRetriesWork(Check.SECOND_RUN, new SecondRun(sitting, findings).judge());
        addIfRetriesWork(Check.LONG_SESSION, endurance.judgeLongSession());
    }

    private void addIfRetriesWork(Check check, Finding finding) {
        if (finding.result() == Result.PASS && rules.simpleGamesEndRightly() && !findings.passed(Check.RETRY)) {
            findings.add(check, Finding.skipUntil(Check.RETRY));
            return;
        }
        addIfProven(check, finding);
    }

    // These checks hold a solution against itself. That can show a fault, but "ends rightly" needs a right result.
    private void addIfProven(Check check, Finding finding) {
        if (finding.result() == Result.PASS && !rules.simpleGamesEndRightly()) {
            findings.add(check, Finding.skipUntil(Check.EXAMPLES));
            return;
        }
        findings.add(check, finding);
    }
}
