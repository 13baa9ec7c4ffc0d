package bridge.check.play;

import bridge.check.result.Finding;
import bridge.check.stage.Ending;
import bridge.check.stage.Outcome;
import bridge.check.stage.Reply;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** A script together with what a solution made of it. */
final class Game {

    private static final Text NO_BASIS = new Text(
            "Not judged until this plain game plays through: {0}",
            "먼저 이 입력으로 게임이 끝까지 진행되어야 판정할 수 있습니다: {0}");
    private static final Text NO_TIME = new Text(
            "Not judged: the solution used up its time",
            "풀이가 제한 시간을 다 써서 판정하지 못했습니다");

    final Script script;
    final Outcome outcome;

    Game(Script script, Outcome outcome) {
        this.script = script;
        this.outcome = outcome;
    }

    boolean isComplete() {
        return outcome.completes(script);
    }

    /** Returns the finding for a check that compares with this game, if the game is of no use for that. */
    Optional<Finding> skipUnlessComplete() {
        if (isComplete()) {
            return Optional.empty();
        }
        return skipIfOutOfTime().or(() -> Optional.of(Finding.skip(NO_BASIS.with(TypedLines.of(script)))));
    }

    Optional<Finding> skipIfOutOfTime() {
        return Optional.of(Finding.skip(NO_TIME)).filter(skip -> outcome.ending() == Ending.OUT_OF_TIME);
    }

    Transcript transcript() {
        return new Transcript(outcome.replies());
    }

    /** Returns the transcript without the replies to bad lines, which should leave that of a clean game. */
    Transcript transcriptBesidesErrors() {
        return new Transcript(replies(false));
    }

    List<Reply> repliesToBadLines() {
        return replies(true);
    }

    private List<Reply> replies(boolean toBadLines) {
        return outcome.replies().stream()
                .filter(reply -> script.isBad(reply.typed() - 1) == toBadLines)
                .collect(Collectors.toList());
    }
}
