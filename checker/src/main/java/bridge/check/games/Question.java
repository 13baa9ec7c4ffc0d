package bridge.check.games;

import bridge.check.finding.CheckId;
import bridge.check.recording.Script;
import bridge.check.transcript.ErrorLine;
import bridge.check.transcript.LineKind;
import bridge.check.transcript.PlayedGame;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The game's three questions, each with its bad answers and the moments at which they are tried. The last three bad
 * answers of each hold a valid one, which a game finds if it filters or cuts the line.
 */
public enum Question {
    /** What a fair reading could accept, such as "03", "+3" or "1 0", is not tried. 4294967299 is 3 as an int. */
    LENGTH(CheckId.BAD_LENGTH, "[3-9]|1[0-9]|20", List.of("3", "20"),
            List.of("a", "2", "21", "", "-1", "0", "1", "100", "3.0", "9".repeat(20), "|", ",",
            "U", "Q", " ", "\t", "%", "22", "2147483648", "4294967299", "-5", "3a", "3 4"),
            List.of(bad -> Script.on("UDD").badLines(bad).length().keys("UDD"))),
    /** In the middle, at the first step and the last, and after a retry. */
    MOVE(CheckId.BAD_MOVE, "[UD]", List.of("U", "D"),
            List.of("X", "u", "d", "UD", "", "R", "|", ",", "UU", "DD", "1", "Q", "3", " ", "\t", "%",
                    "U1", "-D", "U D"),
            List.of(bad -> onBridge().keys("U").badLines(bad).keys("DD"),
                    bad -> onBridge().badLines(bad).keys("UDD"),
                    bad -> onBridge().keys("UD").badLines(bad).keys("D"),
                    bad -> onBridge().keys("UU R").badLines(bad).keys("UDD"))),
    /** Before Q and R, at the first step and the last, and a second time. */
    RETRY(CheckId.BAD_RETRY, "[RQ]", List.of("R", "Q"),
            List.of("X", "r", "q", "RQ", "", "U", "|", ",", "RR", "QQ", "1", "D", "3", " ", "\t", "%",
                    "Q1", "-R", "R Q"),
            List.of(bad -> onBridge().keys("UU").badLines(bad).keys("Q"),
                    bad -> onBridge().keys("UU").badLines(bad).keys("R UDD"),
                    bad -> onBridge().keys("D").badLines(bad).keys("Q"),
                    bad -> onBridge().keys("UDU").badLines(bad).keys("Q"),
                    bad -> onBridge().keys("UU R UU").badLines(bad).keys("R UDD")));

    // A solution may decide for itself to give up on a player after very many mistakes.
    private static final int MOST_IN_A_ROW = 7;
    // The first few bad values of each question meet most ways to validate.
    private static final int COMMON = 5;

    /** The check of the recovery from them. */
    public final CheckId check;
    /** The pattern of its valid answers. */
    public final String valid;
    /** The answers that a statement of its rule names. */
    public final List<String> answers;
    public final List<String> badValues;
    public final Moment usual;
    private final List<Moment> others;

    Question(CheckId check, String valid, List<String> answers, List<String> badValues, List<Moment> moments) {
        this.valid = valid;
        this.answers = answers;
        this.check = check;
        this.badValues = badValues;
        this.usual = moments.get(0);
        this.others = moments.subList(1, moments.size());
    }

    public Script withFirstBadValue() {
        return usual.with(badValues.subList(0, 1));
    }

    public Script withInputEnding() {
        return withFirstBadValue().endingInstead();
    }

    /** The next valid line tells which question a bad one answers. */
    public static Question askedAt(int firstBadLine, Script script) {
        return Stream.of(MOVE, RETRY).filter(asked -> script.withoutBadLines().line(firstBadLine).matches(asked.valid))
                .findFirst().orElse(LENGTH);
    }

    /** Returns the moments at which the solution gets as far as this question, and takes a valid answer to it. */
    public List<Moment> momentsReachedIn(PlayedGames games) {
        return Stream.concat(Stream.of(usual), others.stream())
                .filter(moment -> isReachedAt(moment, games.play(moment.with(List.of())))).collect(Collectors.toList());
    }

    private boolean isReachedAt(Moment moment, PlayedGame plain) {
        int at = IntStream.range(0, plain.script.size()).filter(moment.with(List.of(""))::isBad).findFirst()
                .orElseThrow();
        boolean isAsked = this == LENGTH || plain.isComplete() && plain.outcome.drewNumbers()
                || plain.replyAt(at).anyMatch(line -> LineKind.of(line.text) == wording());
        return isAsked && plain.outcome.typed() > at && plain.outcome.leavesJvmUsable() && !plain.ignoresRandoms()
                && IntStream.rangeClosed(1, at + 1).boxed().flatMap(plain::replyAt).noneMatch(ErrorLine::is);
    }

    private LineKind wording() {
        return LineKind.valueOf(name() + "_QUESTION");
    }

    /** Returns a game for each of a few bad values, which together meet most ways to validate. */
    public List<Script> samples() {
        return samplesWith("", usual);
    }

    /** Returns the samples at a moment, and the game with one more value if that is bad here too. */
    public List<Script> samplesWith(String value, Moment moment) {
        return moment.eachAlone(badValues.stream().filter(bad -> isSample(bad) || bad.equals(value))
                .collect(Collectors.toList()));
    }

    private boolean isSample(String value) {
        return badValues.indexOf(value) < COMMON || value.startsWith("99");
    }

    // Each value alone comes first, so that a report names the one value.
    public List<Script> scriptsAt(Moment moment) {
        List<Script> scripts = new ArrayList<>(moment.eachAlone(badValues));
        scripts.addAll(moment.inRows(badValues));
        return scripts;
    }

    private static Script onBridge() {
        return Script.on("UDD").length();
    }

    /** A moment at which a question is asked. */
    @FunctionalInterface
    public interface Moment {

        /** Returns the game that has the bad lines at this moment. */
        Script with(List<String> bad);

        default List<Script> eachAlone(List<String> bad) {
            return bad.stream().map(List::of).map(this::with).collect(Collectors.toList());
        }

        default List<Script> inRows(List<String> bad) {
            return IntStream.iterate(0, from -> from < bad.size(), from -> from + MOST_IN_A_ROW)
                    .mapToObj(from -> with(bad.subList(from, Math.min(from + MOST_IN_A_ROW, bad.size()))))
                    .collect(Collectors.toList());
        }
    }
}
