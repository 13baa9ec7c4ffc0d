package bridge.cli;

import bridge.Application;
import bridge.terminal.Environment;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import java.util.Locale;

/** The command's entry point, and the last stop of any exception: a user gets its reason, never its stack trace. */
public final class Main implements Thread.UncaughtExceptionHandler {

    private final Terminal terminal;

    Main(Terminal terminal) {
        this.terminal = terminal;
    }

    public static void main(String[] args) {
        Main main = new Main(Terminal.ofThisProcess());
        Thread.setDefaultUncaughtExceptionHandler(main);
        main.run(args);
    }

    void run(String... args) {
        terminal.becomeStandardStreams();
        try {
            dispatch(args);
        } finally {
            terminal.flush();
        }
    }

    // The plain game needs no options and no translations, so it starts without loading them.
    private void dispatch(String[] args) {
        if (args.length == 0 && terminal.speaksKorean()) {
            Application.main(args);
            return;
        }
        Arguments arguments = Arguments.of(args);
        terminal.prefer(arguments.language().orElse(new Environment(System.getenv()).language(Locale.getDefault())));
        arguments.validate();
        new Dispatcher(terminal, arguments).run();
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Failure.reasonFor(thrown).ifPresent(terminal::printError);
    }
}
