package bridge.check.causes;

import bridge.check.expectation.ReplayWriter;
import bridge.check.mistakes.Suspect;
import bridge.check.recording.MadeException;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.Line;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** Writes the catch of a new loop, so that each exception which reaches it gives one [ERROR] line and no Java text. */
final class CatchClauses {

    private final Suspect loop;
    /** The games in which an exception would reach the loop, each with the last that was made inside it. */
    private final Map<BadValueRun, MadeException> caught = new LinkedHashMap<>();

    CatchClauses(Suspect loop, List<BadValueRun> runs) {
        this.loop = loop;
        runs.stream().filter(run -> !run.recovers()).forEach(run -> run.exceptions()
                .filter(made -> BadValueRun.isRefusal(made) && loop.lines.holds(made.place()))
                .forEach(made -> caught.put(run, made)));
    }

    /** The first line is for any bad value, and the second for a text that is no number. */
    String written(String errorLine, String noNumber) {
        boolean meetsJavasOwn = caught.values().removeIf(CatchClauses::isJavasNumberFormat);
        String statement = statementForTheRest().orElse(printing(errorLine));
        if (meetsJavasOwn && !statement.equals(printing(errorLine))) {
            return clause("NumberFormatException", printing(noNumber)) + clause(types(), statement) + "}";
        }
        return clause(types(), statement) + "}";
    }

    private Optional<String> statementForTheRest() {
        if (all(run -> run.complaints().anyMatch(line -> ErrorLine.is(line) && loop.lines.holds(line.place)))
                && !loop.opensACatch) {
            return Optional.of("continue;");
        }
        if (allMessages(text -> text.startsWith(ErrorLine.START))) {
            return Optional.of("System.out.println(e.getMessage());");
        }
        return Optional.of("System.out.println(\"[ERROR] \" + e.getMessage());")
                .filter(any -> allMessages(text -> !text.contains(ErrorLine.START)));
    }

    private boolean allMessages(Predicate<String> fit) {
        return all(run -> caught.get(run).ownMessage().filter(fit)
                .filter(text -> !Line.JAVA_TEXT.matcher(text).find()).isPresent());
    }

    private boolean all(Predicate<BadValueRun> holds) {
        return !caught.isEmpty() && caught.keySet().stream().allMatch(holds);
    }

    private String types() {
        if (caught.values().stream().anyMatch(made -> made.isA(IllegalStateException.class))) {
            return "IllegalArgumentException | IllegalStateException";
        }
        return "IllegalArgumentException";
    }

    private static boolean isJavasNumberFormat(MadeException made) {
        return made.isA(NumberFormatException.class) && made.isJavasOwn();
    }

    private static String printing(String line) {
        return "System.out.println(" + ReplayWriter.quoted(line) + ");";
    }

    private static String clause(String types, String statement) {
        return "} catch (" + types + " e) {\n\f" + statement + "\n";
    }
}
