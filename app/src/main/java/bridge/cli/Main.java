package bridge.cli;

import bridge.Application;
import bridge.check.process.ClassArchive;
import bridge.terminal.Environment;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import java.io.File;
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
        dropForeignArchive();
        main.run(args);
    }

    // Behind a stub such as macOS's /usr/bin/java, the launcher cannot see the JDK change. It makes a missing archive.
    private static void dropForeignArchive() {
        String archive = System.getProperty(ClassArchive.OF_THE_LAUNCHER);
        if (archive != null && !System.getProperty("java.vm.info", "").contains("sharing")) {
            new File(archive).delete();
        }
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
