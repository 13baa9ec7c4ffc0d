package bridge.check.causes;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A repair that is yet to be compiled. */
@FunctionalInterface
interface Trial {
    Optional<Repair> make();

    // A stream inside flatMap is not always lazy, and each trial costs a compilation.
    static Optional<Repair> firstOf(Stream<Trial> trials, Predicate<Repair> works) {
        return trials.collect(Collectors.toList()).stream().map(Trial::make).flatMap(Optional::stream).filter(works)
                .findFirst();
    }
}
