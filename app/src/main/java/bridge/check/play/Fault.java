package bridge.check.play;

import bridge.check.result.Finding;
import bridge.check.result.Location;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A game that went wrong, explained: the symptom, how to repeat it, the first wrong line and the likely cause. */
final class Fault {

    private static final Text BRIDGE = new Text("bridge:   {0}", "다리:   {0}");
    private static final Text TYPED = new Text("typed:    {0}", "입력:   {0}");
    private static final Text AT_START = new Text("when:     before any input", "시점:   첫 입력 전");
    private static final Text AFTER = new Text("when:     after line {0}, {1}", "시점:   {0}번째 입력 {1} 뒤");
    private static final Text EXPECTED = new Text("expected: {0}", "기대:   {0}");
    private static final Text ACTUAL = new Text("actual:   {0}", "실제:   {0}");
    private static final Text CAUSE = new Text("hint:     {0}", "힌트:   {0}");

    private final Game game;
    private final Optional<Difference> difference;

    private Text symptom;
    private Optional<Text> cause;
    private Optional<Location> location;

    /** A fault that shows in how the game ended, not in a line. */
    Fault(Game game) {
        this(game, Optional.empty());
    }

    Fault(Game game, Optional<Difference> difference) {
        this.game = game;
        this.difference = difference;
        this.symptom = Symptoms.of(game, difference);
        this.cause = Causes.of(game, difference);
        this.location = game.outcome.stop().location();
    }

    /** Returns a fault unless the game is complete and has the expected lines. */
    static Optional<Fault> unless(Game game, List<Line> expected, List<Line> actual) {
        Optional<Difference> difference = Difference.between(expected, actual);
        if (game.isComplete() && difference.isEmpty()) {
            return Optional.empty();
        }
        return Optional.of(new Fault(game, difference));
    }

    /** Returns a fault unless the game is complete and has the expected result. It shows the first wrong fact. */
    static Optional<Fault> unlessRightResult(Game game) {
        Transcript expected = ExpectedOutput.transcriptOf(game.script);
        if (game.isComplete() && game.transcript().result().equals(expected.result())) {
            return Optional.empty();
        }
        return Optional.of(new Fault(game, Difference.between(expected.facts(), game.transcript().facts())));
    }

    /** Names a symptom other than the ending, so the place of the ending no longer matters. */
    Fault named(Text other) {
        symptom = other;
        location = Optional.empty();
        return this;
    }

    Fault causedBy(Text other) {
        cause = Optional.of(other);
        return this;
    }

    Finding finding() {
        return Finding.fail(lines(), location.stream().collect(Collectors.toList()));
    }

    private List<Text> lines() {
        List<Text> lines = new ArrayList<>(List.of(symptom));
        lines.add(BRIDGE.with(String.join(" ", game.script.bridge().split(""))));
        lines.add(TYPED.with(TypedLines.of(game.script)));
        lines.add(moment());
        difference.ifPresent(lineAt -> lines.addAll(List.of(
                EXPECTED.with(Difference.show(lineAt.expected)), ACTUAL.with(Difference.show(lineAt.actual)))));
        cause.map(CAUSE::with).ifPresent(lines::add);
        return lines;
    }

    private Text moment() {
        int typed = difference.flatMap(found -> found.actual).map(line -> line.typed).orElse(game.outcome.typed());
        if (typed == 0) {
            return AT_START;
        }
        return AFTER.with(typed, TypedLines.quoted(game.script.line(typed - 1)));
    }
}
