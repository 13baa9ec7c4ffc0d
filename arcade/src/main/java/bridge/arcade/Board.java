package bridge.arcade;

import bridge.model.BridgeStatus;
import bridge.model.MovingCommand;
import bridge.terminal.Ink;
import bridge.terminal.Palette;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Draws the bridge, three columns to a step, with this attempt alone on it, and after a fall only the step that broke.
 * It keeps to ASCII because Korean terminals draw box characters twice as wide as others do.
 */
final class Board {

    private static final String MARGIN = "    ";
    private static final String BANK = "####";
    private static final String WINNER = "\\o/|>";
    private static final int STEP_WIDTH = 3;
    private static final int STEPS_AHEAD = 3;

    private final Score score;
    private final BridgeStatus status;
    private final Palette palette;
    // The steps in view, counted from 0, where the window is too narrow for all.
    private final int first;
    private final int end;

    Board(Score score, Palette palette, int columns) {
        int room = (columns - MARGIN.length() - BANK.length() - WINNER.length()) / STEP_WIDTH;
        int inView = Math.min(score.length(), Math.max(room, STEPS_AHEAD + 1));
        this.score = score;
        this.status = score.status();
        this.palette = palette;
        this.end = Math.min(score.length(), Math.max(inView, score.position() + STEPS_AHEAD));
        this.first = end - inView;
    }

    List<String> lines() {
        return List.of(sky().stripTrailing(), row(MovingCommand.UP), row(MovingCommand.DOWN), river(), numbers());
    }

    // The player stands above the last safe step, and the flag on the far bank.
    private String sky() {
        String empty = MARGIN + " ".repeat(BANK.length()) + steps(" ", end - first);
        if (status.hasCrossed()) {
            return empty + palette.paint(Ink.PLAYER, WINNER);
        }
        if (status.hasFallen()) {
            return empty + flag();
        }
        return MARGIN + steps(" ", score.position() - first) + "  " + palette.paint(Ink.PLAYER, "@") + " "
                + steps(" ", end - score.position()) + flag();
    }

    private String flag() {
        if (end < score.length()) {
            return "";
        }
        return palette.paint(Ink.SAFE, " |>");
    }

    private String row(MovingCommand side) {
        String cells = IntStream.range(first, end).mapToObj(step -> cell(side, step)).collect(Collectors.joining());
        return "  " + side.key() + " " + betweenEnds(cells);
    }

    private String cell(MovingCommand side, int step) {
        int taken = status.moves().size();
        if (step == taken - 1 || step < taken && !status.hasFallen()) {
            return "[" + mark(side, step) + "]";
        }
        if (step == taken && !status.hasFallen()) {
            return palette.paint(Ink.PLAYER, "[?]");
        }
        return palette.paint(Ink.FAINT, "[.]");
    }

    private String mark(MovingCommand side, int step) {
        if (status.moves().get(step) != side) {
            return " ";
        }
        if (status.heldAt(step)) {
            return palette.paint(Ink.SAFE, "O");
        }
        return palette.paint(Ink.DANGER, "X");
    }

    private String river() {
        if (!status.hasFallen()) {
            return MARGIN + betweenEnds(water(end - first));
        }
        String splash = palette.paint(Ink.DANGER, "\\@/");
        return MARGIN + betweenEnds(water(score.position() - first) + splash + water(end - score.position() - 1));
    }

    private String betweenEnds(String inView) {
        return bankOr(first > 0, " << ") + inView + bankOr(end < score.length(), " >>");
    }

    private static String bankOr(boolean goesOn, String arrows) {
        if (goesOn) {
            return arrows;
        }
        return BANK;
    }

    private String water(int steps) {
        return palette.paint(Ink.WATER, steps("~", steps));
    }

    private String numbers() {
        String numbers = IntStream.rangeClosed(first + 1, end)
                .mapToObj(step -> String.format(Locale.ROOT, "%2d", step))
                .collect(Collectors.joining(" "));
        return MARGIN + " ".repeat(BANK.length()) + palette.paint(Ink.FAINT, numbers);
    }

    private static String steps(String filling, int steps) {
        return filling.repeat(steps * STEP_WIDTH);
    }
}
