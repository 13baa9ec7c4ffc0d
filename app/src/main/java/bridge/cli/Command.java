package bridge.cli;

import java.util.ArrayList;
import java.util.List;

/** Every command with its options, for both the parser and the help. Options in one inner list exclude each other. */
enum Command {
    CLASSIC("", List.of(List.of(Option.ENDLESS), List.of(Option.SEED), List.of(Option.LANG))),
    ARCADE("arcade", List.of(List.of(Option.LENGTH), List.of(Option.SEED, Option.DAILY), List.of(Option.LANG),
            List.of(Option.NO_COLOR))),
    CHECK("check", List.of(List.of(Option.FIX, Option.HINTS_ONLY), List.of(Option.UNDO), List.of(Option.FORMAT),
            List.of(Option.JSON), List.of(Option.VERBOSE), List.of(Option.EXPLAIN), List.of(Option.OUTPUT),
            List.of(Option.PAGE, Option.SAME_LEARNERS), List.of(Option.CLASSPATH),
            List.of(Option.LANG), List.of(Option.NO_COLOR)));

    final String word;
    final List<List<Option>> choices;

    Command(String word, List<List<Option>> choices) {
        this.word = word;
        this.choices = choices;
    }

    static Command named(String word) {
        for (Command command : values()) {
            if (command.word.equals(word)) {
                return command;
            }
        }
        return CLASSIC;
    }

    String invocation() {
        return ("bridge-game " + word).strip();
    }

    boolean takesFolders() {
        return this == CHECK;
    }

    List<Option> options() {
        List<Option> options = new ArrayList<>();
        for (List<Option> choice : choices) {
            options.addAll(choice);
        }
        options.addAll(List.of(Option.HELP, Option.VERSION));
        return options;
    }
}
