package bridge.check.run;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Result;
import bridge.text.Failure;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Judges a list of checks, each after those that it depends on, and does all the skipping.
 *
 * @param <E> the evidence that the checks judge
 */
public final class Runner<E> {

    private final E evidence;
    private final Findings findings;
    private final Map<Check, Definition<E>> waiting = new LinkedHashMap<>();

    public Runner(E evidence, Findings findings) {
        this.evidence = evidence;
        this.findings = findings;
    }

    /** A check that an earlier list has judged goes on here only if it passed there. */
    public void judge(List<Definition<E>> definitions) {
        definitions.forEach(definition -> waiting.put(definition.check, definition));
        definitions.forEach(definition -> judgeIfWaiting(definition.check));
    }

    private void judgeIfWaiting(Check check) {
        Definition<E> definition = waiting.remove(check);
        if (definition != null && !standsAgainst(check)) {
            definition.prerequisites.forEach(prerequisite -> judgeIfWaiting(prerequisite.check));
            findings.revise(check, findingOrSkip(definition));
        }
    }

    // A Failure ends the whole command, as after Ctrl-C.
    private Finding findingOrSkip(Definition<E> definition) {
        try {
            return findingOf(definition);
        } catch (NotJudged undecided) {
            return undecided.finding();
        } catch (Failure fatal) {
            throw fatal;
        } catch (RuntimeException | StackOverflowError ours) {
            return NotJudged.byOurError(ours).finding();
        }
    }

    private Finding findingOf(Definition<E> definition) {
        Optional<Finding> skip = skipFor(definition, false);
        if (skip.isPresent()) {
            return skip.get();
        }
        Finding finding = definition.judge(evidence);
        if (finding.result() != Result.PASS) {
            return finding;
        }
        return skipFor(definition, true).orElse(finding);
    }

    private Optional<Finding> skipFor(Definition<E> definition, boolean afterPass) {
        return definition.prerequisites.stream()
                .filter(prerequisite -> prerequisite.onlyForPass == afterPass && isUnmet(prerequisite))
                .findFirst()
                .map(prerequisite -> skipBecauseOf(prerequisite.check));
    }

    private boolean isUnmet(Prerequisite<E> prerequisite) {
        return standsAgainst(prerequisite.check) && !prerequisite.excuse.test(evidence);
    }

    private boolean standsAgainst(Check check) {
        return findings.of(check) != null && !findings.passed(check);
    }

    // A skipped prerequisite hands its reason on, so that every skip names the root cause.
    private Finding skipBecauseOf(Check check) {
        if (findings.of(check).result() == Result.SKIPPED) {
            return findings.of(check);
        }
        return Finding.skipUntil(check);
    }
}
