package bridge.check.play;

import static bridge.check.run.Prerequisite.judgedAfter;

import bridge.check.result.Check;
import bridge.check.result.Detail;
import bridge.check.result.Finding;
import bridge.check.result.Result;
import bridge.check.run.Definition;
import bridge.check.source.Suspect;
import bridge.check.stage.Act;
import bridge.check.stage.Scenario;
import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The second half of {@code error-type}: at each question, some bad value raises such an exception. */
final class RaisedExceptionCheck extends Definition<PlayedGames> {

    private static final Text RULE = new Text(
            "At each of the three questions, some bad value must raise one.",
            "세 가지 질문 모두에서 잘못된 값에 실제로 예외가 발생해야 합니다.");
    private static final Text NONE = new Text(
            "A bad value gets its [ERROR], but raises no IllegalArgumentException",
            "잘못된 값에 [ERROR]는 출력하지만 IllegalArgumentException은 발생시키지 않습니다");
    private static final Text THROW = new Text(
            "Where the value is validated, throw IllegalArgumentException. Print [ERROR] and ask again in its catch.",
            "값을 검증하는 곳에서 IllegalArgumentException을 던지고, catch에서 [ERROR]를 출력한 뒤 다시 입력받아주세요.");

    RaisedExceptionCheck() {
        super(Check.ERROR_TYPE, RULE, List.of(PlainGames.BUILDS, PlainGames.PLAYS,
                judgedAfter(Check.BAD_LENGTH), judgedAfter(Check.BAD_MOVE), judgedAfter(Check.BAD_RETRY)));
    }

    // A question that does not recover has its own finding, whose repair may well add the exception.
    @Override
    protected Finding judge(PlayedGames games) {
        List<Question> without = Stream.of(Question.values()).filter(question -> !mayRaise(question, games))
                .collect(Collectors.toList());
        List<Detail> evidence = without.stream().filter(question -> games.findings.passed(question.check))
                .flatMap(question -> evidenceOf(question, games)).collect(Collectors.toList());
        if (!evidence.isEmpty()) {
            return Finding.failShowing(NONE, evidence).withHints(List.of(THROW));
        }
        return without.stream().findFirst().map(question -> waitFor(question.check, games)).orElseGet(this::pass);
    }

    private static Finding waitFor(Check check, PlayedGames games) {
        if (games.findings.of(check) != null && games.findings.of(check).result() == Result.SKIPPED) {
            return games.findings.of(check);
        }
        return Finding.skipUntil(check);
    }

    private static boolean mayRaise(Question question, PlayedGames games) {
        Stream<Script> scripts = question.scriptsAt(question.usual).stream();
        if (!games.findings.passed(question.check)) {
            scripts = scripts.limit(2);
        }
        return printsFromAHandler(question, games) || scripts.map(games::playRecorded)
                .anyMatch(game -> !game.outcome.recordsExceptions() || raises(game, games));
    }

    // To have entered such a catch since the read proves it too, and spares most solutions the start of Byte Buddy.
    private static boolean printsFromAHandler(Question question, PlayedGames games) {
        PlayedGame game = tracedGame(question, games);
        List<Suspect> atTheRead = games.suspectsAlong(game.placeOfRead(game.firstBadLine()), Suspect.Kind.HANDLER)
                .collect(Collectors.toList());
        return game.replyAt(game.firstBadLine() + 1).filter(ErrorLine::is)
                .flatMap(error -> games.suspectsAlong(error.place, Suspect.Kind.HANDLER))
                .anyMatch(handler -> !atTheRead.contains(handler));
    }

    private static boolean raises(PlayedGame game, PlayedGames games) {
        return game.outcome.replies().stream()
                .flatMap(reply -> reply.exceptions().stream()
                        .filter(made -> game.script.isBad(reply.typed() - 1) || made.mayBeKept()))
                .filter(made -> made.isA(IllegalArgumentException.class) || made.isA(IllegalStateException.class))
                .anyMatch(made -> games.suspectsAlong(made.place(), Suspect.Kind.UNTHROWN_EXCEPTION).count() == 0);
    }

    private static Stream<Detail> evidenceOf(Question question, PlayedGames games) {
        PlayedGame game = tracedGame(question, games);
        Stream<Detail> reply = game.replyAt(game.firstBadLine() + 1).filter(ErrorLine::is).limit(1)
                .flatMap(error -> Stream.concat(Stream.of(Detail.Kind.UNLABELLED.of(Excerpt.shown(error.text))),
                        error.place.stream().map(Detail.Kind.AT::of)));
        return Stream.concat(Stream.of(Excerpt.headingOf(game),
                Detail.Kind.TYPED.of(Text.literal(game.script.line(game.firstBadLine())))), reply);
    }

    private static PlayedGame tracedGame(Question question, PlayedGames games) {
        return games.play(new Scenario(Act.MAIN, question.withFirstBadValue()).traced()).get(0);
    }
}
