package bridge.arcade;

import bridge.model.BridgeStatus;
import bridge.model.MovingCommand;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Draws the whole bridge, three columns to a step, with this attempt alone on it. It keeps to ASCII because Korean
 * terminals draw box characters twice as wide as others do.
 */
final class Board {

    private static final String MARGIN = "    ";
    private static final String BANK = "####";
    private static final int STEP_WIDTH = 3;
    private static final Text HEADING = new Text("  {0}   Step {1}/{2}   Attempt {3}", "  {0}   위치 {1}/{2}   시도 {3}");

    private final Score score;
    private final BridgeStatus status;
    private final Style style;

    Board(Score score, Style style) {
        this.score = score;
        this.status = score.status();
        this.style = style;
    }

    List<Text> lines(Text title) {
        List<Text> lines = new ArrayList<>();
        lines.add(HEADING.with(title, score.position(), score.length(), status.attempts()));
        Stream.of("", sky(), row(MovingCommand.UP), row(MovingCommand.DOWN), river(), numbers())
                .forEach(line -> lines.add(Text.literal(line)));
        return lines;
    }

    // The player stands above the last safe step, and the flag on the far bank.
    private String sky() {
        String flag = style.paint(Ink.SAFE, " |>");
        if (status.hasCrossed()) {
            return MARGIN + " ".repeat(BANK.length()) + steps(" ", score.length()) + style.paint(Ink.PLAYER, "\\o/|>");
        }
        if (status.hasFallen()) {
            return MARGIN + " ".repeat(BANK.length()) + steps(" ", score.length()) + flag;
        }
        return MARGIN + player() + steps(" ", score.length() - score.position()) + flag;
    }

    private String player() {
        return steps(" ", score.position()) + "  " + style.paint(Ink.PLAYER, "@") + " ";
    }

    private String row(MovingCommand side) {
        return IntStream.range(0, score.length())
                .mapToObj(step -> cell(side, step))
                .collect(Collectors.joining("", "  " + side.key() + " " + BANK, BANK));
    }

    private String cell(MovingCommand side, int step) {
        if (step < status.moves().size()) {
            return "[" + mark(side, step) + "]";
        }
        if (step == status.moves().size() && !status.hasFallen()) {
            return style.paint(Ink.PLAYER, "[?]");
        }
        return style.paint(Ink.FAINT, "[.]");
    }

    private String mark(MovingCommand side, int step) {
        if (status.moves().get(step) != side) {
            return " ";
        }
        if (status.heldAt(step)) {
            return style.paint(Ink.SAFE, "O");
        }
        return style.paint(Ink.DANGER, "X");
    }

    private String river() {
        if (!status.hasFallen()) {
            return MARGIN + BANK + water(score.length()) + BANK;
        }
        String splash = style.paint(Ink.DANGER, "\\@/");
        return MARGIN + BANK + water(score.position()) + splash + water(score.length() - score.position() - 1) + BANK;
    }

    private String water(int steps) {
        return style.paint(Ink.WATER, steps("~", steps));
    }

    private String numbers() {
        String numbers = IntStream.rangeClosed(1, score.length())
                .mapToObj(step -> String.format(Locale.ROOT, "%2d", step))
                .collect(Collectors.joining(" "));
        return MARGIN + " ".repeat(BANK.length()) + style.paint(Ink.FAINT, numbers);
    }

    private static String steps(String filling, int steps) {
        return filling.repeat(steps * STEP_WIDTH);
    }
}
