package bridge.check.play;

import bridge.check.stage.Script;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * Each bad line gets an error line and another read, and then the game goes as the solution's own game without them,
 * so no other mistake counts here. The assignment does not say that the question is printed again.
 */
final class Recovery implements Expectation {

    private static final Text NO_ERROR = new Text("Prints no [ERROR] for {0}", "{0} 입력에 대해 [ERROR]가 나오지 않습니다");
    private static final Text MISPLACED = new Text(
            "The error line does not start with [ERROR]",
            "에러 문구가 [ERROR]로 시작하지 않습니다");
    private static final Text ENDS = new Text("Ends instead of asking again", "다시 입력받지 않고 종료됩니다");
    private static final Text CATCH = new Text(
            "Catch the exception, print [ERROR] and ask again, in a loop.",
            "반복문 안에서 예외를 잡아 [ERROR]를 출력하고 다시 입력받아야 합니다.");
    private static final Text LOOP = new Text(
            "After this error the program ends. Put each question's read and its catch in a loop that asks again.",
            "에러를 출력한 뒤 프로그램이 끝납니다. 질문마다 입력과 catch를 반복문 안에 넣어 다시 입력받아주세요.");
    private static final Text MESSAGE_ONLY = new Text(
            "Print nothing before [ERROR]. Of an exception, print getMessage() alone.",
            "[ERROR] 앞에는 아무것도 출력하지 마세요. 예외라면 getMessage()만 출력하면 됩니다.");
    private static final Text JAVAS_MESSAGE = new Text(
            "That message is Java's own, with no [ERROR]. Validate the text first, or throw a message of your own.",
            "자바가 만든 메시지에는 [ERROR]가 없습니다. 변환하기 전에 검증하거나 직접 쓴 메시지로 예외를 던져주세요.");
    private static final Text REFUSE = new Text(
            "Make sure that the validation refuses this value, and that its message starts with [ERROR].",
            "이 값이 검증에서 걸러지는지, 그 메시지가 [ERROR]로 시작하는지 확인해주세요.");
    private static final Text UNCHECKED = new Text(
            "This value reaches code that cannot handle it. Refuse it earlier, with an IllegalArgumentException.",
            "검증되지 않은 값이 여기까지 들어옵니다. 그 전에 IllegalArgumentException을 던져 걸러주세요.");
    private static final Text STALE = new Text(
            "After asking again, go on from that question with the new answer only.",
            "다시 입력받은 뒤에는 그 부분부터 새 입력만으로 진행해야 합니다.");
    private static final Text FORMAT = new Text(
            "What was typed is used as a format. Pass it as an argument for %s, or print it with println.",
            "입력값이 서식 문자열로 쓰이고 있습니다. %s의 인자로 넘기거나 println으로 출력해주세요.");
    private static final List<Map.Entry<String, Text>> HINT_FOR_THROWN = List.of(
            Map.entry(".*(Index|NullPointer)\\w*Exception", UNCHECKED),
            Map.entry("java\\.util\\.\\w*Format\\w*Exception", FORMAT),
            Map.entry(".*Exception", CATCH));

    private final PlayedGames games;

    Recovery(PlayedGames games) {
        this.games = games;
    }

    @Override
    public boolean isMetBy(PlayedGame game) {
        return firstUnrefused(game).isEmpty() && playsOn(game);
    }

    /** Tells whether it goes as without its bad lines, whatever it answers to those. */
    boolean playsOn(PlayedGame game) {
        return game.isComplete() && Line.keysOf(factsBesidesErrors(game)).equals(Line.keysOf(cleanFacts(game)));
    }

    // A game that hangs costs seconds each time.
    @Override
    public Optional<Cause> causeOf(PlayedGame game, PlayedGames played) {
        if (!game.hasReadABadLine() || !game.outcome.leavesJvmUsable()) {
            return Optional.empty();
        }
        return played.recordedIfInTime(game.script).filter(again -> !isMetBy(again)).flatMap(this::causeIn);
    }

    private Optional<Cause> causeIn(PlayedGame recorded) {
        int inputsRead = firstUnrefused(recorded).orElse(recorded.firstBadLine() + 1);
        Optional<Cause> cause = new BadValueTrials(recorded, games, inputsRead).cause();
        cause.filter(Cause::addsALoop).ifPresent(loop -> addTheWrongErrorLine(loop, inputsRead, recorded));
        return cause;
    }

    // The trial's catch prints a right error line, which leaves the solution's own still to be put right.
    private static void addTheWrongErrorLine(Cause loop, int inputsRead, PlayedGame game) {
        if (game.replyAt(inputsRead).noneMatch(ErrorLine::is)) {
            game.replyAt(inputsRead)
                    .filter(line -> line.text.contains(ErrorLine.START) || ExceptionTextCheck.hasJavaText(line))
                    .findFirst().ifPresent(line -> loop.besides(line.place, hintForReply(inputsRead, game)));
        }
    }

    @Override
    public boolean isInWrongForm(PlayedGame game) {
        return textBeforeError(game).isPresent();
    }

    @Override
    public Diff diffOf(PlayedGame game) {
        OptionalInt inputsRead = firstUnrefused(game);
        if (inputsRead.isEmpty()) {
            return Diff.of(game, cleanFacts(game), factsBesidesErrors(game));
        }
        if (game.replyAt(inputsRead.getAsInt()).anyMatch(ErrorLine::is)) {
            return Diff.ofEnding(game);
        }
        Set<String> usual = games.play(PlainGames.WIN_AFTER_RETRY).transcript().shownLines().stream()
                .map(line -> line.text).collect(Collectors.toSet());
        return ErrorLine.expectedAt(inputsRead.getAsInt(), game, usual);
    }

    @Override
    public Text headlineOf(PlayedGame game) {
        OptionalInt inputsRead = firstUnrefused(game);
        if (inputsRead.isEmpty()) {
            return Headline.of(diffOf(game));
        }
        if (breaksDownAt(inputsRead.getAsInt(), game)) {
            return Headline.ofEnding(game);
        }
        return headlineOfReply(inputsRead.getAsInt(), game);
    }

    @Override
    public List<Text> hintsFor(PlayedGame game) {
        OptionalInt inputsRead = firstUnrefused(game);
        if (inputsRead.isEmpty()) {
            return List.of(STALE);
        }
        if (breaksDownAt(inputsRead.getAsInt(), game)) {
            return hintsForCrash(game);
        }
        return List.of(hintForReply(inputsRead.getAsInt(), game));
    }

    @Override
    public List<String> testsOf(PlayedGame game) {
        int errors = game.script.size() - game.script.withoutBadLines().size();
        return List.of(ReplayWriter.playing(game,
                "assertThat(output().replaceAll(" + ReplayWriter.quoted(ErrorLine.COLOR) + ", \"\").lines())\n"
                        + "        .filteredOn(line -> line.startsWith(\"[ERROR]\"))\n"
                        + "        .hasSizeGreaterThanOrEqualTo(" + errors + ");",
                ReplayWriter.showsReferenceFacts(game.script)));
    }

    /** Returns what stands before [ERROR] in the reply to the first bad line that was not refused, if anything does. */
    static Optional<String> textBeforeError(PlayedGame game) {
        return firstUnrefused(game).stream().boxed()
                .flatMap(game::replyAt)
                .filter(line -> line.text.contains(ErrorLine.START) && !ErrorLine.is(line))
                .map(line -> line.text.substring(0, line.text.indexOf(ErrorLine.START)))
                .findFirst();
    }

    private static boolean breaksDownAt(int inputsRead, PlayedGame game) {
        return inputsRead == game.outcome.typed() && !game.outcome.ending().isOrderly();
    }

    private static Text headlineOfReply(int inputsRead, PlayedGame game) {
        if (game.replyAt(inputsRead).anyMatch(ErrorLine::is)) {
            return ENDS;
        }
        if (textBeforeError(game).isPresent()) {
            return MISPLACED;
        }
        return NO_ERROR.with(TypedLines.quoted(game.script.line(inputsRead - 1)));
    }

    private static Text hintForReply(int inputsRead, PlayedGame game) {
        if (game.replyAt(inputsRead).anyMatch(ErrorLine::is)) {
            return LOOP;
        }
        if (textBeforeError(game).isPresent()) {
            return MESSAGE_ONLY;
        }
        if (game.replyAt(inputsRead).anyMatch(ExceptionTextCheck::hasJavaText)) {
            return JAVAS_MESSAGE;
        }
        return REFUSE;
    }

    static List<Text> hintsForCrash(PlayedGame game) {
        String thrown = game.outcome.stop().exception().split(":")[0];
        return HINT_FOR_THROWN.stream().filter(hint -> thrown.matches(hint.getKey())).limit(1)
                .map(Map.Entry::getValue).collect(Collectors.toList());
    }

    /** Returns how many lines had been typed at the first bad one that got no error line, or no further read. */
    private static OptionalInt firstUnrefused(PlayedGame game) {
        Set<Integer> withError = game.transcript().shownLines().stream()
                .filter(ErrorLine::is).map(line -> line.inputsRead).collect(Collectors.toSet());
        return IntStream.rangeClosed(1, game.outcome.typed())
                .filter(inputsRead -> game.script.isBad(inputsRead - 1))
                .filter(inputsRead -> !withError.contains(inputsRead) || inputsRead == game.outcome.typed())
                .findFirst();
    }

    private static List<Line> factsBesidesErrors(PlayedGame game) {
        List<Line> facts = new ArrayList<>(game.transcript().facts());
        facts.replaceAll(line -> excusedIfAfterBadLine(line, game.script));
        return facts;
    }

    private static Line excusedIfAfterBadLine(Line line, Script script) {
        if (script.isBad(line.inputsRead - 1)) {
            return line.withKey("");
        }
        return line;
    }

    /** Returns the facts of the game without bad lines, each at the moment when it is due in this one. */
    private List<Line> cleanFacts(PlayedGame game) {
        int[] moments = IntStream.rangeClosed(0, game.script.size()).filter(at -> !game.script.isBad(at - 1)).toArray();
        return games.play(game.script.withoutBadLines()).transcript().facts().stream()
                .map(line -> line.at(moments[line.inputsRead]))
                .collect(Collectors.toList());
    }
}
