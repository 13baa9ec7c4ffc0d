package bridge.check.play;

import bridge.check.result.Check;
import bridge.check.stage.Script;
import java.util.ArrayList;
import java.util.List;

/** The three questions, each with the bad values to try and the games to try them in. */
enum Question {
    LENGTH(Check.BAD_LENGTH, List.of("a", "2", "21", "", "-1", "3.0", "9".repeat(20))) {
        @Override
        Script gameWith(List<String> bad) {
            return Script.on("UDD").badLines(bad).length().keys("UDD");
        }
    },
    MOVE(Check.BAD_MOVE, List.of("X", "u", "UD", "", "R")) {
        @Override
        Script gameWith(List<String> bad) {
            return Script.on("UDD").length().keys("U").badLines(bad).keys("DD");
        }
    },
    RETRY(Check.BAD_RETRY, List.of("X", "r", "RQ", "", "U")) {
        @Override
        Script gameWith(List<String> bad) {
            return Script.on("UDD").length().keys("UU").badLines(bad).keys("Q");
        }
    };

    final Check check;
    final List<String> badValues;

    Question(Check check, List<String> badValues) {
        this.check = check;
        this.badValues = badValues;
    }

    abstract Script gameWith(List<String> bad);

    /** Returns a game for each bad value, so that a report names the one value, and then one with all in a row. */
    List<Script> games() {
        List<Script> games = new ArrayList<>();
        badValues.forEach(value -> games.add(gameWith(List.of(value))));
        games.add(gameWith(badValues));
        return games;
    }
}
