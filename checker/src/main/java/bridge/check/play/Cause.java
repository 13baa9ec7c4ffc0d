package bridge.check.play;

import bridge.check.result.Location;
import bridge.check.source.SourceSearch;
import bridge.check.source.Suspect;
import bridge.check.stage.Ending;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The line that made a game go wrong, where a suspect in the source and the run agree. It replaces the hints. */
final class Cause {

    private static final int MOST_PLACES = 4;
    private static final Text IDENTITY = new Text(
            "== asks whether two strings are one object, which a typed line never is. Compare them with equals.",
            "==는 두 문자열이 같은 객체인지 비교하므로 입력받은 값과는 항상 다릅니다. equals로 비교해주세요.");
    private static final Text ALWAYS_TRUE = new Text(
            "This condition holds for every value, so valid answers are refused too. It probably needs && for ||.",
            "이 조건은 어떤 값에도 참이어서 올바른 입력까지 거부합니다. || 대신 &&가 맞는지 확인해주세요.");
    private static final Text DROPPED = new Text(
            "This call asks again, but its answer is dropped and the old value goes on. Return it, or ask in a loop.",
            "다시 입력받고도 그 값을 버려서 이전 값으로 진행합니다. 호출 결과를 return하거나 반복문으로 입력받아주세요.");
    private static final Text OTHER_CATCH = new Text(
            "This catches {0}, but {1} is thrown. Catch IllegalArgumentException here.",
            "여기서는 {0}만 잡는데 실제로는 {1}이 발생합니다. IllegalArgumentException을 잡아주세요.");
    private static final Text THROWS = new Text(
            "For a bad value this throws {0}. Throw IllegalArgumentException, so that it is asked for again.",
            "잘못된 값이면 여기서 {0}이 발생합니다. IllegalArgumentException을 던져야 다시 입력받을 수 있습니다.");
    private static final Text NULL = new Text(
            "For a bad value this lookup gives null. Throw IllegalArgumentException when it finds nothing.",
            "잘못된 값이면 여기서 null이 나옵니다. 찾지 못했을 때 IllegalArgumentException을 던져주세요.");
    private static final Text CONVERSION = new Text(
            "Java's own message has no [ERROR]. Where the text first becomes a number, catch NumberFormatException"
                    + " and throw a message of your own.",
            "자바가 만든 메시지에는 [ERROR]가 없습니다. 입력을 처음 숫자로 바꾸는 곳에서 NumberFormatException을 잡아"
                    + " 직접 쓴 메시지로 예외를 던져주세요.");
    private static final Text SEPARATOR = new Text(
            "Between the brackets of a regular expression, {0} is one more valid character. Leave it out.",
            "정규식의 대괄호 안에서는 {0} 문자도 올바른 입력으로 취급됩니다. 빼주세요.");
    private static final Text ENCODING = new Text(
            "The course's build reads sources as UTF-8, and this text is in another encoding. Save them as UTF-8.",
            "과제의 빌드는 소스를 UTF-8로 읽는데 다른 인코딩으로 저장되어 한글이 깨집니다. UTF-8로 저장해주세요.");

    final Text hint;
    final List<Location> places;

    private Cause(Text hint, List<Location> places) {
        this.hint = hint;
        this.places = places;
    }

    /** The game should be a traced one. */
    static Optional<Cause> of(Diff diff, PlayedGames games) {
        return inSource(diff, games.sources).or(() -> identity(diff.game, games));
    }

    private static Optional<Cause> inSource(Diff diff, SourceSearch sources) {
        PlayedGame game = diff.game;
        if (game.isGarbled()) {
            return sources.garbledLiteral().map(place -> new Cause(ENCODING, List.of(place)));
        }
        if (game.hasReadABadLine()) {
            return separator(game, sources).or(() -> droppedAnswer(game, sources)).or(() -> otherCatch(game, sources))
                    .or(() -> conversion(game, sources)).or(() -> lookup(game, sources));
        }
        return redraw(game).or(() -> refusesAll(diff, sources));
    }

    // The line to change is the one that calls the maker.
    private static Optional<Cause> redraw(PlayedGame game) {
        return game.outcome.redraw().stream().flatMap(Location::withCallers)
                .filter(frame -> !frame.file().matches(".*/Bridge(Maker|RandomNumberGenerator)\\.java")).findFirst()
                .map(frame -> new Cause(Hint.REDRAWN, List.of(frame)));
    }

    private static Optional<Cause> refusesAll(Diff diff, SourceSearch sources) {
        if (!refusesValidInput(diff)) {
            return Optional.empty();
        }
        return at(sources.suspects(Suspect.Kind.ALWAYS_TRUE), suspect -> ALWAYS_TRUE);
    }

    // Equal literals are one object, so == between them is harmless.
    private static Optional<Cause> identity(PlayedGame game, PlayedGames games) {
        return at(games.sources.suspects(Suspect.Kind.STRINGS_BY_IDENTITY), suspect -> IDENTITY)
                .filter(cause -> games.turnsOnIdentity(game));
    }

    private static boolean refusesValidInput(Diff diff) {
        return diff.game.outcome.stop().exception().contains("IllegalArgumentException")
                || diff.game.transcript().shownLines().stream().anyMatch(line -> line.text.contains(ErrorLine.START));
    }

    // As in "[U|D]".
    private static Optional<Cause> separator(PlayedGame game, SourceSearch sources) {
        String bad = game.script.line(game.firstBadLine());
        if (!bad.matches("[|,]") || replyToBadLine(game).anyMatch(ErrorLine::is)) {
            return Optional.empty();
        }
        return keysOfThisQuestion(game)
                .map(keys -> Pattern.compile(String.format("\\[[(^]?[%1$s] ?[%2$s] ?[%1$s]\\)?]", keys, bad)))
                .map(sources::literalsWith).filter(places -> !places.isEmpty())
                .map(places -> new Cause(SEPARATOR.with(bad), places));
    }

    private static Optional<Cause> conversion(PlayedGame game, SourceSearch sources) {
        if (replyToBadLine(game).anyMatch(ErrorLine::is)
                || replyToBadLine(game).noneMatch(line -> line.text.startsWith("For input string"))) {
            return Optional.empty();
        }
        return at(sources.suspects(Suspect.Kind.BARE_CONVERSION), suspect -> CONVERSION);
    }

    private static Stream<Line> replyToBadLine(PlayedGame game) {
        return game.replyAt(game.firstBadLine() + 1);
    }

    private static Optional<Cause> droppedAnswer(PlayedGame game, SourceSearch sources) {
        int bad = game.firstBadLine();
        Set<String> before = game.placeOfRead(bad).stream().flatMap(Location::withCallers).map(Location::fileAndLine)
                .collect(Collectors.toSet());
        Stream<Location> asksAgain = game.placeOfRead(bad + 1).stream().flatMap(Location::withCallers)
                .filter(frame -> !before.contains(frame.fileAndLine()));
        if (game.transcript().shownLines().stream().noneMatch(ErrorLine::is)) {
            return Optional.empty();
        }
        return at(innermost(asksAgain, sources.suspects(Suspect.Kind.DROPPED_ANSWER)), suspect -> DROPPED);
    }

    private static Optional<Cause> otherCatch(PlayedGame game, SourceSearch sources) {
        String thrown = thrownIn(game);
        if (!thrown.matches("(IllegalArgument|NumberFormat)Exception")) {
            return Optional.empty();
        }
        Stream<Location> stack = game.outcome.stop().location().stream().flatMap(Location::withCallers);
        return at(innermost(stack, sources.suspects(Suspect.Kind.OTHER_CATCH)),
                suspect -> OTHER_CATCH.with(suspect.type(), thrown));
    }

    private static Optional<Cause> lookup(PlayedGame game, SourceSearch sources) {
        if (thrownIn(game).equals("NullPointerException")) {
            return at(nearestToCrash(ofThisQuestion(Suspect.Kind.NULL_LOOKUP, game, sources), game), suspect -> NULL);
        }
        if (game.outcome.typed() != game.firstBadLine() + 1 || game.script.endsInput()) {
            return Optional.empty();
        }
        return throwingLookup(game, sources);
    }

    // A catch meant for the end of input can swallow the lookup's exception, and then the game just ends.
    private static Optional<Cause> throwingLookup(PlayedGame game, SourceSearch sources) {
        if (thrownIn(game).matches("(NoSuchElement|IllegalState|Runtime)Exception")) {
            return game.outcome.stop().location().map(place -> new Cause(THROWS.with(thrownIn(game)), List.of(place)));
        }
        if (game.outcome.ending() == Ending.RETURNED && sources.catchesNoSuchElement()) {
            return at(ofThisQuestion(Suspect.Kind.THROWING_LOOKUP, game, sources), found -> THROWS.with(found.type()));
        }
        return Optional.empty();
    }

    // A lookup of moves stands beside "U" and "D", and a lookup of answers beside "R" and "Q".
    private static List<Suspect> ofThisQuestion(Suspect.Kind kind, PlayedGame game, SourceSearch sources) {
        return keysOfThisQuestion(game).stream()
                .flatMap(keys -> sources.suspects(kind).stream().filter(each -> sources.hasKeyNear(each.place(), keys)))
                .collect(Collectors.toList());
    }

    private static Optional<String> keysOfThisQuestion(PlayedGame game) {
        String nextValid = game.script.withoutBadLines().line(game.firstBadLine());
        return Stream.of("UD", "RQ").filter(keys -> !nextValid.isEmpty() && keys.contains(nextValid)).findFirst();
    }

    private static List<Suspect> nearestToCrash(List<Suspect> suspects, PlayedGame game) {
        String file = game.outcome.stop().location().map(Location::file).orElse("");
        if (suspects.stream().noneMatch(suspect -> suspect.place().file().equals(file))) {
            return suspects;
        }
        return suspects.stream().filter(suspect -> suspect.place().file().equals(file)).collect(Collectors.toList());
    }

    private static List<Suspect> innermost(Stream<Location> stack, List<Suspect> suspects) {
        return stack.flatMap(frame -> suspects.stream().filter(suspect -> suspect.covers(frame))).limit(1)
                .collect(Collectors.toList());
    }

    private static String thrownIn(PlayedGame game) {
        return game.outcome.stop().exception().split(":")[0].replaceFirst(".*\\.", "");
    }

    private static Optional<Cause> at(List<Suspect> suspects, Function<Suspect, Text> hint) {
        return suspects.stream().findFirst().map(first -> new Cause(hint.apply(first),
                suspects.stream().limit(MOST_PLACES).map(Suspect::place).collect(Collectors.toList())));
    }
}
