package bridge.arcade;

import bridge.seed.Seed;
import bridge.text.Shell;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;

/** What stays on screen after a game. */
final class Summary {

    private static final Text CROSSED = new Text("You crossed the bridge!", "다리를 건넜습니다!");
    private static final Text STOPPED = new Text(
            "You stopped. Your best attempt made {0} of {1} steps.",
            "게임을 마쳤습니다. 최고 기록은 {1}칸 중 {0}칸입니다.");
    private static final Text UNLUCKY = new Text(
            "  Unlucky  {0}  (falls on a step that you had never reached)",
            "  불운  {0}  (처음 가본 칸에서 떨어진 횟수)");
    private static final Text SLIPS = new Text(
            "  Slips    {0}  (falls on a step that you already knew)",
            "  실수  {0}  (이미 아는 칸에서 떨어진 횟수)");
    private static final Text LUCK = new Text("  Luck: {0}", "  운: {0}");
    private static final Text LEGEND = new Text(
            "  Steps: = clean, ? unlucky, ! slip, . not reached",
            "  칸 표시: = 한 번에 통과, ? 불운, ! 실수, . 못 간 칸");
    private static final Text SHARE = new Text(
            "Bridge {0}/{1}, attempts {2}, unlucky {3}, slips {4} (seed {5})",
            "다리 {0}/{1}, 시도 {2}, 불운 {3}, 실수 {4} (시드 {5})");

    private final Score score;
    private final Seed seed;

    Summary(Score score, Seed seed) {
        this.score = score;
        this.seed = seed;
    }

    Score score() {
        return score;
    }

    List<Text> lines() {
        List<Text> lines = new ArrayList<>();
        lines.addAll(List.of(headline(), UNLUCKY.with(score.unlucky()), SLIPS.with(score.slips())));
        if (score.knownSteps() > 0) {
            lines.add(LUCK.with(new Luck(score.knownSteps(), score.unlucky()).comparison()));
        }
        lines.addAll(List.of(LEGEND, Text.literal(""), strip(), shareLine(), replayCommand()));
        return lines;
    }

    private Text headline() {
        if (score.status().hasCrossed()) {
            return CROSSED;
        }
        return STOPPED.with(score.best(), score.length());
    }

    private Text strip() {
        return Text.literal(score.strip() + seed.day().map(day -> " " + day).orElse(""));
    }

    private Text shareLine() {
        long attempts = score.status().attempts();
        return SHARE.with(score.best(), score.length(), attempts, score.unlucky(), score.slips(), seed);
    }

    private Text replayCommand() {
        return Text.literal(Shell.ownCommand() + " arcade --length " + score.length() + " --seed " + seed);
    }
}
