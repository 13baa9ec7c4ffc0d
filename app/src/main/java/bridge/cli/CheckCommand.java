package bridge.cli;

import bridge.check.Checker;
import bridge.check.Checks;
import bridge.check.Fixer;
import bridge.check.finding.CheckId;
import bridge.check.pages.Handover;
import bridge.check.report.Explanation;
import bridge.check.report.Format;
import bridge.check.report.ReportPrinter;
import bridge.terminal.Palette;
import bridge.terminal.Terminal;
import bridge.text.Failure;
import bridge.text.Text;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns the options of {@code check} into a run of the checker. */
final class CheckCommand {
    private static final Text NEEDS_OUTPUT = new Text("{0} needs --output with the folder that holds the pages.",
            "{0} 옵션은 문서가 있는 폴더를 지정한 --output과 함께 써주세요.");

    private CheckCommand() {
    }

    static void run(Terminal terminal, Arguments arguments) {
        refuseWhatDoesNotFit(arguments);
        if (arguments.has(Option.FIX) || arguments.has(Option.UNDO)) {
            fixOrUndo(new Fixer(terminal, arguments.valueOf(Option.CLASSPATH), printerFor(arguments)), arguments);
            return;
        }
        new Checker(terminal, arguments.valueOf(Option.CLASSPATH), printerFor(arguments),
                arguments.has(Option.HINTS_ONLY))
                .check(foldersOf(arguments), handoverOf(arguments));
    }

    private static Optional<Handover> handoverOf(Arguments arguments) {
        return given(Option.OUTPUT, arguments).map(output -> new Handover(output, given(Option.PAGE, arguments),
                arguments.has(Option.SAME_LEARNERS), new RepeatedCheck(arguments)));
    }

    private static void fixOrUndo(Fixer fixer, Arguments arguments) {
        if (arguments.has(Option.UNDO)) {
            fixer.undo(foldersOf(arguments));
            return;
        }
        fixer.fix(foldersOf(arguments));
    }

    private static void refuseWhatDoesNotFit(Arguments arguments) {
        refuseTogether(arguments, Option.FIX, Option.OUTPUT);
        Stream.of(Option.FIX, Option.HINTS_ONLY, Option.FORMAT, Option.JSON, Option.EXPLAIN, Option.OUTPUT)
                .forEach(other -> refuseTogether(arguments, Option.UNDO, other));
        for (Option option : List.of(Option.PAGE, Option.SAME_LEARNERS)) {
            if (arguments.has(option) && !arguments.has(Option.OUTPUT)) {
                throw new Failure(NEEDS_OUTPUT.with(option.flag));
            }
        }
    }

    private static ReportPrinter printerFor(Arguments arguments) {
        Format format = formatOf(arguments);
        if (format != Format.TEXT) {
            refuseTogether(arguments, Option.EXPLAIN, Option.FORMAT);
        }
        return new ReportPrinter(format, arguments.has(Option.VERBOSE),
                Palette.detect(!arguments.has(Option.NO_COLOR)), explained(arguments));
    }

    private static void refuseTogether(Arguments arguments, Option one, Option other) {
        if (arguments.has(one) && arguments.has(other)) {
            throw UsageErrors.conflict(one, other);
        }
    }

    private static Optional<String> given(Option option, Arguments arguments) {
        if (!arguments.has(option)) {
            return Optional.empty();
        }
        return Optional.of(arguments.valueOf(option));
    }

    private static List<String> foldersOf(Arguments arguments) {
        if (arguments.operands().isEmpty()) {
            return List.of(".");
        }
        return arguments.operands();
    }

    static List<String> formatNames() {
        return Stream.of(Format.values()).map(format -> format.name().toLowerCase(Locale.ROOT))
                .collect(Collectors.toList());
    }

    static List<String> checkIds() {
        return Stream.of(CheckId.values()).map(CheckId::id).collect(Collectors.toList());
    }

    private static Format formatOf(Arguments arguments) {
        if (arguments.has(Option.JSON)) {
            requireJustJson(arguments);
            return Format.JSON;
        }
        if (arguments.has(Option.FORMAT)) {
            return Format.valueOf(arguments.valueOf(Option.FORMAT).toUpperCase(Locale.ROOT));
        }
        return Format.TEXT;
    }

    private static void requireJustJson(Arguments arguments) {
        refuseTogether(arguments, Option.EXPLAIN, Option.JSON);
        if (arguments.has(Option.FORMAT) && !arguments.valueOf(Option.FORMAT).equals("json")) {
            throw UsageErrors.conflict(Option.FORMAT, Option.JSON);
        }
    }

    private static Optional<Explanation> explained(Arguments arguments) {
        return Stream.of(CheckId.values()).filter(check -> check.id().equals(arguments.valueOf(Option.EXPLAIN)))
                .findFirst().map(check -> new Explanation(check, Checks.ruleOf(check)));
    }
}
