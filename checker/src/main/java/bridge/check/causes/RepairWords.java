package bridge.check.causes;

import bridge.check.expectation.ReplayWriter;
import bridge.check.games.Question;
import bridge.check.mistakes.Suspect;
import bridge.check.proofs.ErrorText;
import bridge.check.rewriting.Blank;
import bridge.check.transcript.ErrorLine;
import bridge.text.Visible;
import bridge.view.Message;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Fills the blanks of a repair for one question, with the solution's own words where its games show any. */
final class RepairWords {

    private static final String MARK = ErrorLine.START + " ";
    private static final int LONGEST_TEXT = 60;
    private static final Map<Question, List<String>> OF_QUESTION = Map.of(
            Question.LENGTH, List.of("BridgeSize", Message.BAD_SIZE.korean()),
            Question.MOVE, List.of("Moving", Message.BAD_MOVE.korean()),
            Question.RETRY, List.of("GameCommand", Message.BAD_RETRY.korean()));
    private static final List<String> OF_ANY_QUESTION = List.of("Input",
            "길이는 3부터 20 사이의 숫자, 이동은 U나 D, 재시도 여부는 R이나 Q여야 합니다.");

    private final List<BadValueRun> runs = new ArrayList<>();
    private final String code;
    private final List<Question> served;

    RepairWords(BadValueRun run, Suspect suspect) {
        this(run, suspect.place.file(), run.servedBy(suspect));
    }

    /** New methods get names that the file does not have. */
    RepairWords(BadValueRun run, String path, List<Question> served) {
        this.code = run.version.files.stream().filter(file -> file.path.equals(path)).map(file -> file.text)
                .collect(Collectors.joining());
        this.served = served;
        runs.add(run);
        served.forEach(question -> run.samplesAt(question).forEach(runs::add));
    }

    Map<Blank, String> all() {
        String topic = wordsOf(served).get(0);
        return Map.of(Blank.QUESTION, unused("ask" + topic, "askFor" + topic, "prompt" + topic),
                Blank.VALIDATE, unused("validate" + topic, "requireValid" + topic),
                Blank.TO_NUMBER, unused("toNumber", "parseNumber", "convertToNumber"),
                Blank.VALID, ReplayWriter.quoted(runs.get(0).question.valid),
                Blank.MESSAGE, ReplayWriter.quoted(message()), Blank.ERROR_LINE, ReplayWriter.quoted(errorLine()),
                Blank.BARE_LINE, ReplayWriter.quoted(bareLine()), Blank.REFUSALS, refusals());
    }

    /** The helper will serve every question, so its words must fit them all. */
    Map<Blank, String> withHelper(Suspect helper) {
        Map<Blank, String> words = new EnumMap<>(
                new RepairWords(runs.get(0), helper.place.file(), List.of(Question.values())).all());
        words.put(Blank.QUESTION, all().get(Blank.QUESTION));
        words.put(Blank.HELPER, helper.subject);
        return words;
    }

    /** Returns a sentence that states the whole rule: the solution's own if it has one, and otherwise ours. */
    String rule() {
        String ours = wordsOf(served).get(1);
        return ownTexts().filter(text -> !text.equals(ours))
                .filter(text -> served.stream().allMatch(new ErrorText(text)::statesTheRuleOf))
                .findFirst().orElse(ours);
    }

    private static List<String> wordsOf(List<Question> served) {
        if (served.size() == 1) {
            return OF_QUESTION.get(served.get(0));
        }
        return OF_ANY_QUESTION;
    }

    private String refusals() {
        if (runs.stream().flatMap(run -> run.refusal().stream())
                .anyMatch(made -> made.isA(IllegalStateException.class))) {
            return "IllegalArgumentException | IllegalStateException";
        }
        return "IllegalArgumentException";
    }

    private String bareLine() {
        return ownTexts().filter(this::isEveryValuesOwn).findFirst().orElseGet(this::rule);
    }

    // What a solution prints after another exception, such as the end of input, is not about the value.
    private boolean isEveryValuesOwn(String text) {
        return runs.stream()
                .allMatch(run -> run.ownTexts().anyMatch(text::equals) && (run.isRefused() || run.recovers()));
    }

    private String errorLine() {
        return MARK + bareLine();
    }

    private Stream<String> ownTexts() {
        return runs.stream().flatMap(BadValueRun::ownTexts).distinct()
                .filter(text -> text.equals(Visible.of(text)) && text.length() <= LONGEST_TEXT);
    }

    // Where the solution's own messages lack [ERROR], its catch adds that.
    private String message() {
        List<String> own = messagesIn(runs.stream());
        if (own.isEmpty()) {
            own = messagesIn(Stream.of(Question.values()).flatMap(runs.get(0)::samplesAt));
        }
        if (!own.isEmpty() && own.stream().noneMatch(text -> text.contains(ErrorLine.START))) {
            return bareLine();
        }
        return errorLine();
    }

    private static List<String> messagesIn(Stream<BadValueRun> played) {
        return played.flatMap(BadValueRun::exceptions).flatMap(made -> made.ownMessage().stream())
                .collect(Collectors.toList());
    }

    private String unused(String... names) {
        return Stream.of(names).filter(name -> !code.matches("(?s).*\\b" + name + "\\s*\\(.*")).findFirst()
                .orElse(names[0] + "FromPlayer");
    }
}
