package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;

/** Orders the checks that run a solution, and skips those that an earlier failure leaves without meaning. */
public final class Referee {

    private final Sitting sitting;
    private final Findings findings;
    private final Rules rules;

    public Referee(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
        this.rules = new Rules(sitting, findings);
    }

    public void judge() {
        judgeExamples(new Examples(sitting));
        if (findings.passed(Check.EXAMPLES) || canPlayAtAll()) {
            judgeGames();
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

    private void judgeGames() {
        if (rules.simpleGamesEndRightly()) {
            rules.judge();
        }
        judgeBadValues(new BadValues(sitting));
        judgeEndurance(new Endurance(sitting));
    }

    private void judgeBadValues(BadValues badValues) {
        for (Question question : Question.values()) {
            addIfProven(question.check, badValues.judge(question));
        }
        findings.add(Check.EXCEPTION_TEXT, ExceptionText.judge(sitting.played(), findings));
    }

    // The long session comes last, since it is the slowest and an overflow costs a new JVM.
    private void judgeEndurance(Endurance endurance) {
        findings.add(Check.END_OF_INPUT, endurance.judgeEndOfInput());
        addIfProven(Check.SECOND_RUN, new SecondRun(sitting, findings).judge());
        addIfProven(Check.LONG_SESSION, endurance.judgeLongSession());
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
