package bridge.check.transcript;

import bridge.check.recording.EndKind;
import bridge.check.solution.LiteralFinder;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** What a game did between one typed line and the next, set against what our own game does there. */
final class Step {
    private static final String RIGHT = "is right";
    private static final String SURVIVES = "does not crash";

    final List<String> shown;
    final boolean answersABadLine;
    /** Everything that it does well. The names are only compared with those of another version. */
    final Set<String> merits = new HashSet<>();
    /** For a bad line, these are the lines that led to the question. */
    private final List<String> expected;

    Step(PlayedGame game, int inputsRead, List<String> expected, List<String> shown) {
        this.expected = expected;
        this.shown = shown;
        this.answersABadLine = game.script.isBad(inputsRead - 1);
        EndKind ending = EndKind.WAITING;
        if (game.outcome.typed() == inputsRead) {
            ending = game.outcome.ending();
        }
        judge(ending, inputsRead < game.script.size());
    }

    boolean isRight() {
        return merits.contains(RIGHT);
    }

    boolean survives() {
        return merits.contains(SURVIVES);
    }

    boolean isFlawless() {
        return isRight() && (answersABadLine || shown.containsAll(expected));
    }

    boolean asksWhatOursAsks() {
        return askedIn(shown).equals(askedIn(expected));
    }

    /** Tells whether another text for a line that it shows is no nearer to any line of that kind which is due. */
    boolean isNoBetterWith(String text, int place) {
        String old = shown.get(place);
        List<String> due = IntStream.range(0, expected.size())
                .filter(at -> at == place || expected.size() != shown.size())
                .mapToObj(expected::get).filter(line -> LineKind.of(line) == LineKind.of(old))
                .collect(Collectors.toList());
        return !text.equals(old) && !due.isEmpty()
                && due.stream().noneMatch(line -> distance(text, line) < distance(old, line));
    }

    private void judge(EndKind ending, boolean mustReadOn) {
        boolean readsOn = ending == EndKind.WAITING;
        note(SURVIVES, readsOn || ending.isOrderly());
        note("does not hang", readsOn || ending.isOrderly() || ending == EndKind.CRASHED);
        if (answersABadLine) {
            judgeTheRefusal(readsOn);
            return;
        }
        judgeThePlay(readsOn && mustReadOn || ending.isOrderly() && !mustReadOn);
    }

    private void judgeTheRefusal(boolean readsOn) {
        boolean staysThere = asksNothingElse();
        boolean refuses = hasAnError() || staysThere && factsIn(shown).isEmpty();
        note("prints an error", hasAnError());
        note("refuses", refuses);
        note("asks again", refuses && readsOn && staysThere);
        note(RIGHT, hasAnError() && readsOn && staysThere);
    }

    // A map's row is right only in its place. A verdict or a count stands once.
    private void judgeThePlay(boolean goesOnAsOurs) {
        List<String> due = factsIn(expected);
        List<String> facts = factsIn(shown);
        IntStream.range(0, due.size()).forEach(at -> note("states " + at, at < facts.size()
                && facts.get(at).equals(due.get(at)) || !due.get(at).startsWith("[") && facts.contains(due.get(at))));
        expected.forEach(line -> note("prints " + line, shown.contains(line)));
        note("prints no error", !hasAnError());
        note("takes the answer", !hasAnError() && survives());
        note("goes on as ours", goesOnAsOurs);
        note(RIGHT, goesOnAsOurs && !hasAnError() && facts.equals(due) && asksNothingElse());
    }

    private void note(String merit, boolean holds) {
        if (holds) {
            merits.add(merit);
        }
    }

    private boolean asksNothingElse() {
        return askedIn(shown).isEmpty() || asksWhatOursAsks();
    }

    private boolean hasAnError() {
        return shown.stream().anyMatch(line -> line.contains(ErrorLine.START));
    }

    private static List<String> factsIn(List<String> lines) {
        return LineKind.factsIn(String.join("\n", lines).replace(ErrorLine.START, ""));
    }

    private static Optional<LineKind> askedIn(List<String> lines) {
        return lines.stream().map(LineKind::of).filter(LineKind::isQuestion).reduce((earlier, later) -> later);
    }

    private static int distance(String one, String other) {
        int start = LiteralFinder.commonStart(one, other);
        return Math.max(one.length(), other.length()) - start - LiteralFinder.commonEnd(one, other, start);
    }
}
