package bridge.check.causes;

import bridge.check.games.Question;
import bridge.check.mistakes.MisspeltLiteral;
import bridge.check.mistakes.Suspect;
import bridge.check.proofs.DoubtfulText;
import bridge.check.proofs.ErrorText;
import bridge.text.Text;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** Sets the messages right for a repair that works, but would tell some bad value what may not be true of it. */
final class Rewording {
    private static final int MOST_MESSAGES = 3;
    private static final int MOST_OF_A_KIND = 3;
    private static final Text OWN_MESSAGE = new Text(
            "A catch prints the same words for every bad value. Print the exception's own message.",
            "catch가 어떤 잘못된 값에도 같은 문구를 출력합니다. 예외에 담긴 메시지를 출력해주세요.");
    private static final Text WHOLE_RULE = new Text(
            "An error message would also be given to other bad values. Let it state the whole rule.",
            "지금의 에러 문구가 다른 잘못된 값에도 나오게 됩니다. 올바른 값이 무엇인지 모두 알려주는 문구로 바꿔주세요.");

    private final Predicate<Repair> works;
    private final Predicate<Repair> allowed;

    Rewording(Predicate<Repair> works, Predicate<Repair> allowed) {
        this.works = works;
        this.allowed = allowed;
    }

    boolean helps(Repair repair) {
        return repair.isSafe && repair.version.inSource.isOnlyToAdvice() && of(repair).isPresent();
    }

    Optional<Repair> of(Repair repair) {
        return of(repair, MOST_MESSAGES);
    }

    private Optional<Repair> of(Repair repair, int messagesLeft) {
        if (allowed.test(repair)) {
            return Optional.of(repair);
        }
        return repair.version.damageInReplies().doubt.filter(doubt -> messagesLeft > 0)
                .flatMap(doubt -> without(doubt, repair)).flatMap(next -> of(next, messagesLeft - 1));
    }

    // The learner's own words come before ours.
    private Optional<Repair> without(DoubtfulText doubt, Repair repair) {
        BadValueRun run = new BadValueRun(repair.version, doubt.script);
        Stream<Trial> trials = Stream.of(givingAMessage(run, repair), printingTheMessage(run, repair),
                statingTheRule(doubt.text, run, repair)).flatMap(ofAKind -> ofAKind);
        return Trial.firstOf(trials, next -> next.isSafe && works.test(next)
                && next.version.damageInReplies().doubt.filter(left -> left.script.equals(doubt.script))
                .isEmpty()).map(Repair::asPreparation);
    }

    private static Stream<Trial> givingAMessage(BadValueRun run, Repair repair) {
        return new BadValueSuspects(run).shownWordless().limit(MOST_OF_A_KIND)
                .map(thrown -> () -> repair.then(List.of(thrown), new RepairWords(run, thrown).all()));
    }

    private static Stream<Trial> printingTheMessage(BadValueRun run, Repair repair) {
        return new BadValueSuspects(run).fixedWords().limit(MOST_OF_A_KIND).map(print ->
                () -> repair.thenAt(List.of(print), Map.of(), new Change(print, print.place, OWN_MESSAGE, "")));
    }

    // A text that several questions share must state the rules of all.
    private static Stream<Trial> statingTheRule(ErrorText text, BadValueRun run, Repair repair) {
        return Stream.of(List.of(run.question), List.of(Question.values()))
                .map(served -> new RepairWords(run, "", served).rule())
                .flatMap(rule -> MisspeltLiteral.whoseWords(repair.version.suspects, text::isLike).limit(MOST_OF_A_KIND)
                        .map(literal -> () -> saying(rule, literal, repair)));
    }

    private static Optional<Repair> saying(String rule, Suspect literal, Repair repair) {
        return repair.thenAt(List.of(literal), MisspeltLiteral.saying(rule, literal),
                        new Change(literal, literal.place, WHOLE_RULE, ""))
                .filter(next -> next.version.damageInReplies().doubt.filter(left -> left.text.isLike(rule)).isEmpty());
    }
}
