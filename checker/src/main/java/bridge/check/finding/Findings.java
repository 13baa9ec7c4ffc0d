package bridge.check.finding;

import java.io.Serializable;
import java.util.EnumMap;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The findings on one solution. Each check's is written once. */
public final class Findings implements Serializable {

    private static final long serialVersionUID = 1L;

    private final EnumMap<CheckId, Finding> byCheck = new EnumMap<>(CheckId.class);

    /** Returns the findings on a solution of which nothing can be built. */
    public static Findings ofUnbuildable(Finding why) {
        Findings findings = new Findings();
        findings.add(CheckId.COMPILES, why);
        Stream.of(CheckId.values()).filter(check -> !findings.has(check))
                .forEach(check -> findings.add(check, findings.skipBecauseOf(CheckId.COMPILES)));
        return findings;
    }

    public Findings copy() {
        Findings copy = new Findings();
        copy.byCheck.putAll(byCheck);
        return copy;
    }

    public void add(CheckId check, Finding finding) {
        if (byCheck.putIfAbsent(check, finding) != null) {
            throw new IllegalStateException(check.id() + " has been judged already");
        }
    }

    public boolean has(CheckId check) {
        return byCheck.containsKey(check);
    }

    /** A check that was skipped hands its reason on, so that every skip names the root cause. */
    public Finding skipBecauseOf(CheckId unpassed) {
        if (has(unpassed) && of(unpassed).status() == Status.SKIPPED) {
            return of(unpassed);
        }
        return Finding.skipUntil(unpassed);
    }

    public Finding of(CheckId check) {
        return byCheck.get(check);
    }

    public boolean passed(CheckId check) {
        return byCheck.containsKey(check) && of(check).status() == Status.PASS;
    }

    public boolean failed(CheckId check) {
        return byCheck.containsKey(check) && of(check).status() == Status.FAIL;
    }

    /** Returns the required checks, or the advice, that came out in a given way. */
    public List<CheckId> with(Status result, boolean required) {
        return byCheck.keySet().stream()
                .filter(check -> check.isRequired() == required && of(check).status() == result)
                .collect(Collectors.toList());
    }

    public Set<CheckId> with(Status result) {
        return byCheck.keySet().stream().filter(check -> of(check).status() == result)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    public boolean meetTheAssignment() {
        return Stream.of(CheckId.values()).filter(CheckId::isRequired).allMatch(this::passed);
    }

    public boolean scoreZero() {
        return byCheck.values().stream().anyMatch(Finding::scoresZero);
    }

    /** Returns the checks that pass here and not after a change. */
    public List<CheckId> lostIn(Findings after) {
        return with(Status.PASS).stream().filter(check -> !after.passed(check)).collect(Collectors.toList());
    }

    public Stream<Patch> patches() {
        return byCheck.values().stream().flatMap(finding -> finding.parts().stream())
                .flatMap(part -> part.remedy().patch().stream());
    }

    public Findings withRemedies(UnaryOperator<Remedy> change) {
        Findings changed = copy();
        changed.byCheck.replaceAll((check, finding) -> finding.withRemedies(change));
        return changed;
    }

    /** Tells whether every required check passes, and nothing else shows that the course's build fails. */
    public boolean allowSubmitting() {
        return meetTheAssignment() && !scoreZero();
    }
}
