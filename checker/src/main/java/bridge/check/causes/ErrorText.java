package bridge.check.causes;

import bridge.check.games.Question;
import bridge.check.transcript.Line;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of an error line or of an exception's message, whatever mark and colour stand before them. */
final class ErrorText {
    private static final Pattern UP_TO_THE_MARK = Pattern.compile("(?i)^.*\\berror ?[]:]*");
    private static final String NUMBER = "\\d+";
    private static final String KEY = "[A-Zudrq]";

    private final String words;

    ErrorText(String line) {
        this.words = UP_TO_THE_MARK.matcher(line.replaceAll(Line.COLOR, "")).replaceFirst("")
                .replaceFirst("^[\\s:]+", "").strip();
    }

    boolean isLike(String line) {
        return words.equals(new ErrorText(line).words);
    }

    boolean saysNull() {
        return named("null").count() > 0;
    }

    /** Tells whether it names all of the question's answers and no others, or else the answers of every question. */
    boolean statesTheRuleOf(Question question) {
        if (Stream.of(Question.values()).allMatch(this::namesTheAnswersOf)) {
            return named(NUMBER).allMatch(number -> number.matches(Question.LENGTH.valid));
        }
        return namesTheAnswersOf(question) && answersLike(question).allMatch(answer -> answer.matches(question.valid));
    }

    boolean namesNothingInvalidAt(Question question) {
        return named(NUMBER + "|" + KEY).allMatch(answer -> answer.matches(question.valid));
    }

    private boolean namesTheAnswersOf(Question question) {
        return answersLike(question).collect(Collectors.toSet()).containsAll(question.answers);
    }

    private Stream<String> answersLike(Question question) {
        if (question == Question.LENGTH) {
            return named(NUMBER);
        }
        return named(KEY);
    }

    // A Korean particle follows a word without a space, so only a Latin letter or a digit continues one.
    private Stream<String> named(String word) {
        return Pattern.compile("(?<!\\p{Alnum})(" + word + ")(?!\\p{Alnum})").matcher(words).results()
                .map(MatchResult::group);
    }
}
