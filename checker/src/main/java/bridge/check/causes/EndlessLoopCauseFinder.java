package bridge.check.causes;

import bridge.check.games.Question;
import bridge.check.mistakes.BroadCatch;
import bridge.check.mistakes.Suspect;
import bridge.check.proofs.StepProof;
import bridge.check.transcript.PlayedGame;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Looks for the broad catches that send a game round its loop for ever once input has ended, at every question. */
public final class EndlessLoopCauseFinder {
    private static final int MOST_CATCHES = 3;

    private EndlessLoopCauseFinder() {
    }

    public static Optional<Cause> causeOf(PlayedGame game, RepairTrials trials) {
        if (!game.loopsAtTheEndOfInput()) {
            return Optional.empty();
        }
        return trials.prove(BroadCatch.class, EndlessLoopCauseFinder::everywhere);
    }

    private static Optional<Repair> everywhere(Repair start, Predicate<Repair> allowed) {
        Repair all = start;
        for (Question question : Question.values()) {
            all = at(question, all, allowed).orElse(all);
        }
        return Optional.of(all).filter(repair -> repair != start);
    }

    // An inner catch may turn the end of input into the very exception that the outer one is for.
    private static Optional<Repair> at(Question question, Repair base, Predicate<Repair> allowed) {
        if (!StepProof.loopsAtTheEnd(base.version.games, question)) {
            return Optional.empty();
        }
        BadValueRun run = new BadValueRun(base.version, question.withFirstBadValue());
        List<Suspect> catches = base.version.suspects.along(run.read(), BroadCatch.class).limit(MOST_CATCHES)
                .collect(Collectors.toList());
        return Trial.firstOf(IntStream.range(0, catches.size()).mapToObj(last ->
                        () -> base.then(catches.subList(0, last + 1), new RepairWords(run, catches.get(last)).all())),
                next -> !StepProof.loopsAtTheEnd(next.version.games, question) && allowed.test(next));
    }
}
