package bridge.cli;

import bridge.BridgeController;
import bridge.BridgeGame;
import bridge.BridgeMaker;
import bridge.BridgeNumberGenerator;
import bridge.arcade.Arcade;
import bridge.model.BridgeRandomNumberGenerator;
import bridge.model.BridgeStatusSaver;
import bridge.seed.Seed;
import bridge.terminal.Terminal;
import bridge.text.Language;
import bridge.text.Text;
import bridge.view.InputView;
import bridge.view.OutputView;
import java.time.LocalDate;
import java.util.OptionalInt;

/** Starts what the command line asks for. */
final class Dispatcher {

    private static final int DAILY_LENGTH = 10;

    private final Terminal terminal;
    private final Arguments arguments;

    Dispatcher(Terminal terminal, Arguments arguments) {
        this.terminal = terminal;
        this.arguments = arguments;
    }

    /** The arguments must be valid. */
    void run() {
        if (arguments.has(Option.HELP)) {
            Help.of(arguments.command()).forEach(terminal::println);
            return;
        }
        if (arguments.has(Option.VERSION)) {
            terminal.println(Text.literal("bridge-game " + Main.class.getPackage().getImplementationVersion()));
            return;
        }
        runCommand();
    }

    private void runCommand() {
        if (arguments.command() == Command.CHECK) {
            CheckCommand.run(terminal, arguments);
            return;
        }
        if (arguments.command() == Command.ARCADE) {
            playArcade();
            return;
        }
        playClassic();
    }

    private void playClassic() {
        terminal.prefer(arguments.language().orElse(Language.KOREAN));
        BridgeGame game = new BridgeGame(new BridgeMaker(classicGenerator()), new BridgeStatusSaver());
        new BridgeController(game, new InputView(), classicView()).play(arguments.has(Option.ENDLESS));
    }

    private BridgeNumberGenerator classicGenerator() {
        if (arguments.has(Option.SEED)) {
            return seed().generator();
        }
        return new BridgeRandomNumberGenerator();
    }

    private OutputView classicView() {
        if (terminal.speaksKorean()) {
            return new OutputView();
        }
        return new OutputView(System.out, ClassicEnglish.MESSAGES);
    }

    private void playArcade() {
        new Arcade(terminal, seed(), !arguments.has(Option.NO_COLOR)).play(arcadeLength());
    }

    private OptionalInt arcadeLength() {
        if (arguments.has(Option.LENGTH)) {
            return OptionalInt.of(Integer.parseInt(arguments.valueOf(Option.LENGTH)));
        }
        if (arguments.has(Option.DAILY)) {
            return OptionalInt.of(DAILY_LENGTH);
        }
        return OptionalInt.empty();
    }

    private Seed seed() {
        if (arguments.has(Option.SEED)) {
            return new Seed(Long.parseLong(arguments.valueOf(Option.SEED)));
        }
        if (arguments.has(Option.DAILY)) {
            return Seed.of(LocalDate.now());
        }
        return Seed.random();
    }
}
