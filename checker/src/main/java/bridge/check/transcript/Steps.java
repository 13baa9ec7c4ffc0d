package bridge.check.transcript;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** One game, step by step, to be compared with the same game of a repaired version. */
public final class Steps {
    private static final int MOST_LINES_OF_A_STEP = 60;

    private final List<Step> steps = new ArrayList<>();

    public Steps(PlayedGame game) {
        List<Line> ours = ReferenceGame.transcriptOf(game.script.withoutBadLines()).lines();
        List<Line> shown = game.transcript().shownLines();
        for (int typed = 0; typed <= game.outcome.typed(); typed++) {
            long valid = IntStream.range(0, typed).filter(at -> !game.script.isBad(at)).count();
            steps.add(new Step(game, typed, textsAt(valid, ours), textsAt(typed, shown)));
        }
    }

    /** Tells whether no version plays this game better. */
    public boolean areFlawless() {
        return steps.stream().allMatch(Step::isFlawless);
    }

    /** Returns the index of the first line that is not answered as ours does, if the game just reads on after it. */
    public Optional<Integer> firstUnanswered() {
        return IntStream.range(0, steps.size() - 2).filter(line -> !answersAsOurs(line)).boxed().findFirst()
                .filter(line -> steps.get(line + 1).shown.stream().allMatch(text -> LineKind.factsIn(text).isEmpty()));
    }

    /** Tells whether the first bad line gets an error and its question again. */
    public boolean refuseAndAskAgain() {
        return steps.stream().filter(step -> step.answersABadLine).limit(1).allMatch(Step::isRight);
    }

    public boolean answersAsOurs(int line) {
        return line + 1 < steps.size() && steps.get(line + 1).isRight() && steps.get(line + 1).asksWhatOursAsks();
    }

    /** Tells whether the repaired version loses anything that this one did well. */
    public boolean getWorseIn(Steps repaired) {
        return crashesSoonerIn(repaired) || comparableWith(repaired)
                .anyMatch(at -> !repaired.steps.get(at).merits.containsAll(steps.get(at).merits));
    }

    // Until they part, both versions take the typed lines for the same answers, however far they are from our game.
    private boolean crashesSoonerIn(Steps repaired) {
        int last = Math.min(steps.size(), repaired.steps.size()) - 1;
        int parting = IntStream.range(0, last).filter(at -> !steps.get(at).shown.equals(repaired.steps.get(at).shown))
                .findFirst().orElse(last);
        return steps.get(parting).survives() && !repaired.steps.get(parting).survives();
    }

    /** Tells whether the repaired version prints a line in other letters, which are no nearer to the right ones. */
    public boolean changeInVainIn(Steps repaired) {
        return comparableWith(repaired).anyMatch(at -> changesInVain(steps.get(at), repaired.steps.get(at).shown));
    }

    private static boolean changesInVain(Step old, List<String> lines) {
        return !old.answersABadLine && old.shown.size() == lines.size() && IntStream.range(0, lines.size())
                .anyMatch(at -> old.isNoBetterWith(lines.get(at), at));
    }

    // After a wrong step the typed lines may no longer fit, unless both versions print the same and ask what ours asks.
    private IntStream comparableWith(Steps repaired) {
        return IntStream.range(0, Math.min(steps.size(), repaired.steps.size())).takeWhile(at -> at == 0
                || steps.get(at - 1).isRight() || steps.get(at - 1).asksWhatOursAsks()
                && steps.get(at - 1).shown.equals(repaired.steps.get(at - 1).shown));
    }

    private static List<String> textsAt(long inputsRead, List<Line> lines) {
        return lines.stream().filter(line -> line.inputsRead == inputsRead).limit(MOST_LINES_OF_A_STEP)
                .map(line -> line.text).collect(Collectors.toList());
    }
}
