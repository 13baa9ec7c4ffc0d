package bridge.check.proofs;

import bridge.check.games.Question;
import bridge.check.transcript.Line;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The words of an error line or of an exception's message, whatever mark and colour stand before them. */
public final class ErrorText {
    private static final Pattern UP_TO_THE_MARK = Pattern.compile("(?i)^.*\\berror ?[]:]*");
    /** A Korean sentence may end without a full stop. */
    private static final Pattern SECOND_SENTENCE = Pattern.compile("([.!?]|니다|시오|[세아어에예해]요).*[\\p{L}\\d]");
    private static final String NUMBER = "\\d+";
    private static final String KEY = "[A-Zudrq]";

    public final String words;

    public ErrorText(String line) {
        this.words = UP_TO_THE_MARK.matcher(line.replaceAll(Line.COLOR, "")).replaceFirst("")
                .replaceFirst("^[\\s:]+", "").strip();
    }

    public boolean isLike(String line) {
        return words.equals(new ErrorText(line).words);
    }

    public boolean saysNull() {
        return named("null").count() > 0;
    }

    public boolean isInOwnWords() {
        return !words.isEmpty() && !saysNull() && !Line.JAVA_TEXT.matcher(words).find();
    }

    /** It must be one sentence. That names the question's answers and no others, or else those of every question. */
    public boolean statesTheRuleOf(Question question) {
        if (SECOND_SENTENCE.matcher(words).find()) {
            return false;
        }
        if (Stream.of(Question.values()).allMatch(this::namesTheAnswersOf)) {
            return named(NUMBER).allMatch(number -> number.matches(Question.LENGTH.valid));
        }
        return namesTheAnswersOf(question) && answersLike(question).allMatch(answer -> answer.matches(question.valid));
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
