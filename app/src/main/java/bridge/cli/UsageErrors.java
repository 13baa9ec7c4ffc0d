package bridge.cli;

import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Each mistake on a command line, as one line that names it and suggests a valid form if one is near. */
final class UsageErrors {

    private static final Text UNKNOWN_COMMAND = new Text("Unknown command '{0}'. {1}", "알 수 없는 명령입니다: '{0}'. {1}");
    private static final Text UNKNOWN_OPTION = new Text("Unknown option '{0}'. {1}", "알 수 없는 옵션입니다: '{0}'. {1}");
    private static final Text STRAY_WORD = new Text("Unexpected argument '{0}'. {1}", "쓸 수 없는 인자입니다: '{0}'. {1}");
    private static final Text MEANT = new Text("Did you mean '{0}'?", "혹시 '{0}'인가요?");
    private static final Text SEE_HELP = new Text("See '{0} --help'.", "'{0} --help'를 참고해주세요.");
    private static final Text MISPLACED = new Text(
            "'{0}' has no option {1}. Did you mean '{2} {3}'?",
            "'{0}'에는 {1} 옵션이 없습니다. 혹시 '{2} {3}'인가요?");
    private static final Text MISSING_VALUE = new Text(
            "{0} needs {1}. Try '{2}'.",
            "{0} 옵션은 {1} 써야 합니다. 예: '{2}'");
    private static final Text BAD_VALUE = new Text(
            "{0} takes {1}, not '{3}'. Try '{2}'.",
            "잘못된 값입니다: '{3}'. {0} 옵션은 {1} 써야 합니다. 예: '{2}'");
    private static final Text CONFLICT = new Text(
            "{0} and {1} cannot be used together. Keep one of them.",
            "{0} 옵션과 {1} 옵션은 함께 쓸 수 없습니다. 하나만 남겨주세요.");

    private UsageErrors() {
    }

    static RuntimeException unknownOption(String flag, Command command) {
        return new Failure(UNKNOWN_OPTION.with(Visible.of(flag), nearestFlag(flag, command)));
    }

    static RuntimeException strayWord(String word, Command command) {
        if (command == Command.CLASSIC) {
            return new Failure(UNKNOWN_COMMAND.with(Visible.of(word), nearestCommand(word)));
        }
        if (ValueType.LENGTH.accepts(word)) {
            return new Failure(STRAY_WORD.with(word, MEANT.with(Option.LENGTH.flag + " " + word)));
        }
        return new Failure(STRAY_WORD.with(Visible.of(word), nearestFlag(word, command)));
    }

    static RuntimeException misplacedOption(Option option, Command command) {
        Command owner = Stream.of(Command.values())
                .filter(other -> other.options().contains(option))
                .findFirst()
                .orElseThrow();
        return new Failure(MISPLACED.with(command.invocation(), option.flag, owner.invocation(), option.usage()));
    }

    static RuntimeException badValue(Option option, String value) {
        String suggestion = (option.flag + " " + option.valueType.nearestTo(value)).strip();
        if (value.isEmpty()) {
            return new Failure(MISSING_VALUE.with(option.flag, option.valueType.description, suggestion));
        }
        return new Failure(BAD_VALUE.with(option.flag, option.valueType.description, suggestion, Visible.of(value)));
    }

    static RuntimeException conflict(Option one, Option other) {
        return new Failure(CONFLICT.with(one.flag, other.flag));
    }

    private static Text nearestFlag(String typed, Command command) {
        List<String> flags = command.options().stream().map(option -> option.flag).collect(Collectors.toList());
        return suggestion(Spelling.nearest(typed, flags), command);
    }

    private static Text nearestCommand(String typed) {
        List<String> words = new ArrayList<>();
        EnumSet.complementOf(EnumSet.of(Command.CLASSIC)).forEach(command -> words.add(command.word));
        Command.CLASSIC.options().forEach(option -> words.add(option.flag));
        return suggestion(Spelling.nearest(typed, words), Command.CLASSIC);
    }

    private static Text suggestion(Optional<String> near, Command command) {
        return near.map(MEANT::with).orElse(SEE_HELP.with(command.invocation()));
    }
}
