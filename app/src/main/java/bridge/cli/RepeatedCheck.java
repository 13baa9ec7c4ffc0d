package bridge.cli;

import bridge.check.pages.Handover;
import bridge.text.Shell;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes the check command of this run again, with an answer about whose pages they are. */
final class RepeatedCheck implements Handover.Commands {
    private final Arguments arguments;

    RepeatedCheck(Arguments arguments) {
        this.arguments = arguments;
    }

    @Override
    public String withSameLearners() {
        List<String> words = new ArrayList<>(arguments.typed());
        words.add((int) words.stream().takeWhile(word -> !word.equals("--")).count(), Option.SAME_LEARNERS.flag);
        return commandOf(words.stream());
    }

    // The other options stay, since some decide what the page shows.
    @Override
    public String withPage(String page, String solution) {
        Stream<String> kept = arguments.options().stream()
                .filter(option -> option != Option.SAME_LEARNERS && option != Option.PAGE)
                .flatMap(option -> Stream.of(option.flag, arguments.valueOf(option)).filter(word -> !word.isEmpty()));
        return commandOf(Stream.of(Stream.of("check", solution.replaceFirst("^-", "./-")), kept,
                Stream.of(Option.PAGE.flag, page)).flatMap(part -> part));
    }

    private static String commandOf(Stream<String> words) {
        return words.map(Shell::quoted).collect(Collectors.joining(" ", Shell.ownCommand() + " ", ""));
    }
}
