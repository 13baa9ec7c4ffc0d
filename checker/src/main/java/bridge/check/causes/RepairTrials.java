package bridge.check.causes;

import bridge.check.judging.NotJudged;
import bridge.check.proofs.Damage;
import bridge.check.solution.SourceFile;
import bridge.text.Failure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Tries repairs on one solution, and makes a cause of the first that does the least damage. Each is compiled once. */
public final class RepairTrials {

    private static final BiPredicate<Repair, Supplier<Damage>> IS_A_PATCH =
            (repair, damage) -> repair.isSafe && damage.get().isOnlyToAdvice();
    /** Advice never stands in the way of a repair, but one that keeps it comes first. */
    private static final List<BiPredicate<Repair, Supplier<Damage>>> LEAST_DAMAGE_FIRST = List.of(
            (repair, damage) -> repair.isSafe && damage.get().isNone(),
            IS_A_PATCH,
            (repair, damage) -> !repair.isSafe || damage.get().isOnlyToFormOrTests(),
            (repair, damage) -> damage.get().leavesTheCauseTrue());

    /** The causes that have been proved. One may explain several failures. */
    public final List<Cause> proved = new ArrayList<>();

    private final Optional<VersionBuilder> builder;
    private final Map<List<String>, Optional<Version>> versions = new HashMap<>();
    private final Map<Object, Optional<Cause>> searched = new HashMap<>();
    private Repair start;

    /** Without a builder it finds no cause, which is how a repair is itself judged. */
    public RepairTrials(Optional<VersionBuilder> builder) {
        this.builder = builder;
    }

    Repair start() {
        if (start == null) {
            start = new Repair(builder.orElseThrow().original(), this);
        }
        return start;
    }

    Optional<Version> versionOf(List<SourceFile> files) {
        return versions.computeIfAbsent(files.stream().map(file -> file.text).collect(Collectors.toList()),
                texts -> builder.orElseThrow().build(files));
    }

    /** Runs the search once for each fault. */
    Optional<Cause> prove(Object fault, Search search) {
        if (builder.isPresent() && !searched.containsKey(fault)) {
            searched.put(fault, causeBy(search));
            searched.get(fault).ifPresent(proved::add);
        }
        return searched.getOrDefault(fault, Optional.empty());
    }

    /** For a change that only shows a cause, and is not offered. */
    Optional<Cause> show(Function<Repair, Optional<Repair>> change) {
        if (builder.isEmpty()) {
            return Optional.empty();
        }
        return tried(() -> change.apply(start()).map(Cause::new));
    }

    /**
     * A repair that cannot be tried, for whatever reason, must not cost the solution its finding. With assertions on,
     * as in our own tests, a bug is not hidden.
     */
    static <T> Optional<T> tried(Supplier<Optional<T>> trial) {
        try {
            return trial.get();
        } catch (RuntimeException | StackOverflowError untried) {
            assert untried instanceof NotJudged || untried instanceof Failure : untried;
            return Optional.empty();
        }
    }

    private Optional<Cause> causeBy(Search search) {
        return LEAST_DAMAGE_FIRST.stream().map(allowed -> tried(() -> repairWithin(allowed, search)))
                .flatMap(Optional::stream).findFirst().map(first -> withFewestNewTexts(first, search))
                .flatMap(best -> tried(() -> Optional.of(new Cause(start.version, best))));
    }

    // A bad value's own text counts for more than advice does.
    private Repair withFewestNewTexts(Repair found, Search search) {
        if (!IS_A_PATCH.test(found, found.version::damage) || found.version.damage().replacedTexts == 0) {
            return found;
        }
        long replaced = found.version.damage().replacedTexts;
        BiPredicate<Repair, Supplier<Damage>> isBetter = (next, damage) -> damage.get().replacedTexts < replaced;
        return tried(() -> repairWithin(IS_A_PATCH.and(isBetter), search))
                .map(better -> withFewestNewTexts(better, search)).orElse(found);
    }

    // The first repair is seldom wrong, so the proof is tried at its end before it is demanded of every step.
    private Optional<Repair> repairWithin(BiPredicate<Repair, Supplier<Damage>> allowed, Search search) {
        Predicate<Repair> bySource = step -> allowed.test(step, () -> step.version.inSource);
        Predicate<Repair> byProof = bySource.and(step -> allowed.test(step, step.version::damageInReplies))
                .and(step -> allowed.test(step, step.version::damage));
        Optional<Repair> first = search.from(start(), bySource);
        if (first.isEmpty() || byProof.test(first.get())) {
            return first;
        }
        return provedStepByStep(search, byProof);
    }

    // A search that runs out of time keeps the steps that it has proved.
    private Optional<Repair> provedStepByStep(Search search, Predicate<Repair> byProof) {
        Deque<Repair> steps = new ArrayDeque<>();
        try {
            return search.from(start(), byProof.and(steps::add));
        } catch (NotJudged noTime) {
            return Optional.ofNullable(steps.peekLast());
        }
    }

    /** Looks for a repair, and takes only steps that are allowed. */
    @FunctionalInterface
    interface Search {

        Optional<Repair> from(Repair start, Predicate<Repair> allowed);
    }
}
