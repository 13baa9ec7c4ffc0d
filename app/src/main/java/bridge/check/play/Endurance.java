package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.Collections;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** Judges what only an unusual session shows: input that ends, and a very long game. */
final class Endurance {

    static final int MANY = 10_000;

    private static final Text CATCH_THE_END = new Text(
            "Console.readLine() throws NoSuchElementException when input ends. Catch it outside your loops.",
            "입력이 끝나면 Console.readLine()이 NoSuchElementException을 던집니다. 반복문 밖에서 잡아주세요.");

    private final Sitting sitting;

    Endurance(Sitting sitting) {
        this.sitting = sitting;
    }

    Finding judgeEndOfInput() {
        Script start = Script.on("UDD");
        Stream<Script> scripts = Stream.of(start, start.length(), start.length().keys("UU"));
        return Trials.judge(Check.END_OF_INPUT, scripts, script -> Optional.of(sitting.play(script.thenEndOfInput()))
                .filter(game -> !game.outcome.ending().isOrderly())
                .map(game -> new Fault(game).causedBy(CATCH_THE_END).finding()));
    }

    Finding judgeLongSession() {
        Stream<Supplier<Optional<Finding>>> sessions = Stream.of(
                () -> repeatBadLines(Question.LENGTH),
                () -> repeatBadLines(Question.MOVE),
                () -> repeatBadLines(Question.RETRY),
                () -> repeat(times -> Script.on("UDD").length().keys("DR".repeat(times) + "UDD"), Check.RETRY));
        return Trials.judge(Check.LONG_SESSION, sessions, Supplier::get);
    }

    private Optional<Finding> repeatBadLines(Question question) {
        return repeat(times -> question.gameWith(Collections.nCopies(times, question.badValues.get(0))),
                question.check);
    }

    // What fails after two repeats is another check's finding, and not a matter of endurance.
    private Optional<Finding> repeat(IntFunction<Script> repeated, Check basis) {
        if (!endsAsWithoutBadLines(sitting.play(repeated.apply(2)))) {
            return Optional.of(Finding.skipUntil(basis));
        }
        return Optional.of(sitting.play(repeated.apply(MANY)))
                .filter(game -> !game.isComplete())
                .map(game -> new Fault(game).finding());
    }

    private boolean endsAsWithoutBadLines(Game game) {
        return game.isComplete()
                && game.transcript().result().equals(sitting.play(game.script.withoutBadLines()).transcript().result());
    }
}
