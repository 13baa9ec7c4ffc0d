package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.Optional;

/**
 * Judges retries, the last step and the longest bridge by their final result, so that a mistake in wording or layout
 * is reported once, by the examples.
 */
final class Rules {

    static final Script WIN = Script.on("UDD").length().keys("UDD");

    private static final String LONGEST = "UDDUUDUDDDUUUDUDUUDD";
    private static final Script RETRIES = Script.on("UDDU").length().keys("UU R UDU R D R UDDU");
    private static final Script RETRY_THEN_QUIT = Script.on("UDDU").length().keys("UU R UDU Q");
    private static final Script LAST_STEP = Script.on("UDD").length().keys("UDU Q");
    private static final Script LAST_STEP_THEN_WIN = Script.on("UDU").length().keys("UDD R UDU");
    private static final Text BY_POSITION = new Text(
            "Reaching the last step is a win only if that cell holds.",
            "마지막 칸에 도착했더라도 그 칸을 건널 수 있어야 성공입니다.");

    private final Sitting sitting;
    private final Findings findings;

    Rules(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
    }

    /** Tells whether the games without a retry end rightly. If not, a wrong result elsewhere says nothing new. */
    boolean simpleGamesEndRightly() {
        return findings.passed(Check.EXAMPLES) || faultIn(WIN).or(() -> faultIn(Examples.QUIT)).isEmpty();
    }

    void judge() {
        if (!simpleGamesEndRightly()) {
            return;
        }
        add(Check.RETRY, faultIn(RETRIES).or(() -> faultIn(RETRY_THEN_QUIT)));
        add(Check.LAST_STEP, faultOnLastStep());
        add(Check.LONGEST_BRIDGE, faultIn(Script.on(LONGEST).length().keys(LONGEST)));
    }

    private void add(Check check, Optional<Fault> fault) {
        findings.add(check, fault.map(Fault::finding).orElse(Finding.pass(check)));
    }

    private Optional<Fault> faultOnLastStep() {
        Optional<Fault> fault = faultIn(LAST_STEP).map(this::blameFalseWin);
        if (fault.isEmpty() && findings.passed(Check.RETRY)) {
            return faultIn(LAST_STEP_THEN_WIN);
        }
        return fault;
    }

    private Fault blameFalseWin(Fault fault) {
        if (sitting.play(LAST_STEP).transcript().result().contains("성공")) {
            return fault.causedBy(BY_POSITION);
        }
        return fault;
    }

    private Optional<Fault> faultIn(Script script) {
        return Fault.unlessSameResult(sitting.play(script), Reference.transcriptOf(script));
    }
}
