package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.EnumSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/**
 * Judges retries, the last step and the longest bridge. It compares only the facts that the solution gets right in the
 * simplest games, so that a mistake in wording or layout is reported once, by the examples.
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
    private final Set<Fact> readable = EnumSet.allOf(Fact.class);

    Rules(Sitting sitting, Findings findings) {
        this.sitting = sitting;
        this.findings = findings;
        if (!findings.passed(Check.EXAMPLES)) {
            readable.removeIf(fact -> !isRight(WIN, fact) || !isRight(Examples.QUIT, fact));
        }
    }

    void judge() {
        judge(Check.RETRY, Fact.ATTEMPTS, () -> faultIn(RETRIES).or(() -> faultIn(RETRY_THEN_QUIT)));
        judge(Check.LAST_STEP, Fact.VERDICT, this::faultOnLastStep);
        judge(Check.LONGEST_BRIDGE, Fact.VERDICT, () -> faultIn(Script.on(LONGEST).length().keys(LONGEST)));
    }

    private void judge(Check check, Fact needed, Supplier<Optional<Fault>> search) {
        if (!readable.contains(needed)) {
            findings.add(check, Finding.skipUntil(Check.EXAMPLES));
            return;
        }
        findings.add(check, search.get().map(Fault::finding).orElse(Finding.pass(check)));
    }

    private Optional<Fault> faultOnLastStep() {
        Optional<Fault> fault = faultIn(LAST_STEP);
        if (fault.isEmpty() && findings.passed(Check.RETRY)) {
            fault = faultIn(LAST_STEP_THEN_WIN);
        }
        return fault.map(found -> found.causedByUnlessKnown(BY_POSITION));
    }

    private boolean isRight(Script script, Fact fact) {
        return faultIn(script, Set.of(fact)).isEmpty();
    }

    private Optional<Fault> faultIn(Script script) {
        return faultIn(script, readable);
    }

    private Optional<Fault> faultIn(Script script, Set<Fact> facts) {
        Game game = sitting.play(script);
        return Fault.unless(game, Reference.transcriptOf(script).facts(facts), game.transcript().facts(facts));
    }
}
