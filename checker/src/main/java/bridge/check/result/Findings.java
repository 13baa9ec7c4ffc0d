package bridge.check.result;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings on one solution. The first finding for a check stands. */
public final class Findings implements Serializable {

    private static final long serialVersionUID = 1L;

    private final EnumMap<Check, Finding> byCheck = new EnumMap<>(Check.class);

    /** Returns the findings on a solution of which nothing can be built. */
    public static Findings ofUnbuildable(Finding why) {
        Findings findings = new Findings();
        findings.add(Check.COMPILES, why);
        if (why.result() == Result.SKIPPED) {
            findings.addForTheRest(why);
        }
        findings.addForTheRest(Finding.skipUntil(Check.COMPILES));
        return findings;
    }

    public Findings copy() {
        Findings copy = new Findings();
        copy.byCheck.putAll(byCheck);
        return copy;
    }

    public void add(Check check, Finding finding) {
        byCheck.putIfAbsent(check, finding);
    }

    /** Replaces a pass, for a check that a later stage judges further. Any other finding stands. */
    public void revise(Check check, Finding finding) {
        if (passed(check)) {
            byCheck.remove(check);
        }
        add(check, finding);
    }

    /** Takes a finding back, for a check that a later stage decides. */
    public Finding withdraw(Check check) {
        return byCheck.remove(check);
    }

    public void addForTheRest(Finding finding) {
        for (Check check : Check.values()) {
            add(check, finding);
        }
    }

    public Finding of(Check check) {
        return byCheck.get(check);
    }

    public boolean passed(Check check) {
        return byCheck.containsKey(check) && of(check).result() == Result.PASS;
    }

    public boolean failed(Check check) {
        return byCheck.containsKey(check) && of(check).result() == Result.FAIL;
    }

    /** Returns the required checks, or the advice, that came out in a given way. */
    public List<Check> with(Result result, boolean required) {
        return byCheck.keySet().stream()
                .filter(check -> check.isRequired() == required && of(check).result() == result)
                .collect(Collectors.toList());
    }

    public boolean meetTheAssignment() {
        return Stream.of(Check.values()).filter(Check::isRequired).allMatch(this::passed);
    }

    public boolean scoreZero() {
        return byCheck.values().stream().anyMatch(Finding::scoresZero);
    }

    /** Tells whether every required check passes, and nothing else shows that the course's build fails. */
    public boolean allowSubmitting() {
        return meetTheAssignment() && !scoreZero();
    }
}
