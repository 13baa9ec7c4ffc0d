package bridge.cli;

import bridge.text.Language;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A command line, taken apart. It is judged separately, so that its errors come in the language that it asks for. */
final class Arguments {

    private final Map<Option, String> values = new LinkedHashMap<>();
    private final List<String> unknownFlags = new ArrayList<>();
    private final List<String> words = new ArrayList<>();
    private final List<String> typed = new ArrayList<>();

    private Arguments() {
    }

    static Arguments of(String... args) {
        Arguments arguments = new Arguments();
        for (String argument : args) {
            arguments.typed.addAll(EscapedQuote.undo(argument));
        }
        Deque<String> rest = new ArrayDeque<>(arguments.typed);
        while (!rest.isEmpty()) {
            arguments.take(rest.remove(), rest);
        }
        return arguments;
    }

    Command command() {
        if (words.isEmpty()) {
            return Command.CLASSIC;
        }
        return Command.named(words.get(0));
    }

    /** Returns the words that are neither an option nor the command. */
    List<String> operands() {
        if (command() == Command.CLASSIC) {
            return words;
        }
        return words.subList(1, words.size());
    }

    boolean has(Option option) {
        return values.containsKey(option);
    }

    /** Returns the option's value, which is empty if it has none or was not given. */
    String valueOf(Option option) {
        return values.getOrDefault(option, "");
    }

    Optional<Language> language() {
        return Language.withCode(valueOf(Option.LANG));
    }

    /** Returns the words as they were given. */
    List<String> typed() {
        return List.copyOf(typed);
    }

    /** Returns the options that were given, in their order. */
    List<Option> options() {
        return List.copyOf(values.keySet());
    }

    /** Throws a failure that names the first mistake. */
    void validate() {
        if (!unknownFlags.isEmpty()) {
            throw UsageErrors.unknownOption(unknownFlags.get(0), command());
        }
        if (!operands().isEmpty() && !command().takesFolders()) {
            throw UsageErrors.strayWord(operands().get(0), command());
        }
        validateOptions();
    }

    private void validateOptions() {
        for (Option option : values.keySet()) {
            validateOption(option);
        }
        for (List<Option> choice : command().choices) {
            if (choice.size() > 1 && values.keySet().containsAll(choice)) {
                throw UsageErrors.conflict(choice.get(0), choice.get(1));
            }
        }
    }

    private void validateOption(Option option) {
        if (!command().options().contains(option)) {
            throw UsageErrors.misplacedOption(option, command());
        }
        if (!option.valueType.accepts(valueOf(option))) {
            throw UsageErrors.badValue(option, valueOf(option));
        }
    }

    private void take(String argument, Deque<String> rest) {
        if (argument.equals("--")) {
            words.addAll(rest);
            rest.clear();
            return;
        }
        if (argument.startsWith("-")) {
            takeOption(argument, rest);
            return;
        }
        words.add(argument);
    }

    private void takeOption(String argument, Deque<String> rest) {
        String[] flagAndValue = argument.split("=", 2);
        Option.withFlag(flagAndValue[0]).ifPresentOrElse(
                option -> values.put(option, takeValue(option, flagAndValue, rest)),
                () -> unknownFlags.add(flagAndValue[0]));
    }

    private static String takeValue(Option option, String[] flagAndValue, Deque<String> rest) {
        if (flagAndValue.length == 2) {
            return flagAndValue[1];
        }
        if (!option.takesValue() || rest.isEmpty() || rest.peek().startsWith("--")) {
            return "";
        }
        if (option == Option.CLASSPATH) {
            return ExpandedWildcard.rejoin(rest.remove(), rest);
        }
        return rest.remove();
    }
}
