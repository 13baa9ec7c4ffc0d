package bridge.check.play;

import bridge.check.run.NotJudged;
import bridge.check.stage.Act;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The evidence of the game checks. A game is played when it is first asked for, and once only. */
final class Games {

    private static final Text NO_BASIS = new Text(
            "Not judged until this plain game plays through: {0}",
            "먼저 이 입력으로 게임이 끝까지 진행되어야 판정할 수 있습니다: {0}");

    private final Player player;
    private final Map<String, Game> played = new LinkedHashMap<>();

    Games(Player player) {
        this.player = player;
    }

    Game play(Script script) {
        return played.computeIfAbsent(script.toString(), key -> play(Act.MAIN, script));
    }

    Game play(Act act, Script... scripts) {
        return new Game(scripts[scripts.length - 1], player.run(new Scenario(act, scripts)));
    }

    /** Returns a game that another is compared with. If it does not play through, the check is not judged. */
    Game basis(Script script) {
        if (!play(script).isComplete()) {
            throw new NotJudged(NO_BASIS.with(TypedLines.of(script)));
        }
        return play(script);
    }

    List<Game> played() {
        return List.copyOf(played.values());
    }
}
