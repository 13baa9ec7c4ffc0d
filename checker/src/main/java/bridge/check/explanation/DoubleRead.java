package bridge.check.explanation;

import bridge.check.finding.Detail;
import bridge.check.finding.Location;
import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.judging.NotJudged;
import bridge.check.transcript.PlayedGame;
import bridge.check.transcript.Steps;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One question that reads two lines. It is proved by typing the answer twice. */
final class DoubleRead {
    static final Text HINT = new Text(
            "One question reads two lines, and the game goes on only when the answer is typed twice. Call"
                    + " Console.readLine() once, keep the line in a variable, and use that.",
            "질문 하나에서 입력을 두 번 받아서, 같은 답을 두 번 입력해야 게임이 진행됩니다. Console.readLine()은 한 번만"
                    + " 호출하고, 그 값을 변수에 담아 써주세요.");

    private DoubleRead() {
    }

    /** Returns the two reads, if a traced game came to them before any bad line had been answered. */
    static Optional<List<Detail>> in(PlayedGame failed, PlayedGames games) {
        try {
            PlayedGame plain = games.traced(games.play(PlainGames.WIN_AFTER_RETRY));
            return new Steps(plain).firstUnanswered().filter(at -> reaches(failed, callsOf(plain, at))
                            && new Steps(games.play(plain.script.typingTwice(at))).answersAsOurs(at + 1))
                    .map(at -> Stream.of(placeOf(plain, at, at + 1), placeOf(plain, at + 1, at))
                            .flatMap(Optional::stream).map(Detail.Kind.AT::of).collect(Collectors.toList()));
        } catch (NotJudged noTime) {
            return Optional.empty();
        }
    }

    // Both may read through one helper, so the call in which they differ is named.
    private static Optional<Location> placeOf(PlayedGame game, int read, int other) {
        return game.placeOfRead(read).stream().flatMap(Location::withCallers)
                .filter(call -> !callsOf(game, other).contains(call.fileAndLine())).findFirst()
                .or(() -> game.placeOfRead(read).filter(same -> read < other));
    }

    private static boolean reaches(PlayedGame failed, List<String> read) {
        return !read.isEmpty() && IntStream.rangeClosed(0, Math.min(failed.firstBadLine(), failed.outcome.typed()))
                .anyMatch(at -> callsOf(failed, at).equals(read));
    }

    private static List<String> callsOf(PlayedGame game, int read) {
        return game.placeOfRead(read).stream().flatMap(Location::withCallers).map(Location::fileAndLine)
                .collect(Collectors.toList());
    }
}
