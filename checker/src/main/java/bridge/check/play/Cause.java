package bridge.check.play;

import bridge.check.result.Detail;
import bridge.check.result.Location;
import bridge.check.source.Suspect;
import bridge.text.Text;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The lines whose repair got a failed game past its fault. Each hint tells a learner to make that same repair. */
final class Cause {

    private static final Map<Suspect.Kind, Text> HINTS = Map.ofEntries(
            hint(Suspect.Kind.STRINGS_BY_IDENTITY,
                    "== and != ask whether two strings are one object, and these are not. Compare them with equals.",
                    "==와 !=는 두 문자열이 같은 객체인지 비교하므로 내용이 같아도 다르다고 봅니다. equals로 비교해주세요."),
            hint(Suspect.Kind.ALWAYS_TRUE,
                    "This condition holds for every value. Write && for its ||.",
                    "이 조건은 어떤 값에도 참입니다. ||를 &&로 바꿔주세요."),
            hint(Suspect.Kind.REDRAW,
                    "This statement makes the bridge again on retry. Remove it, and keep the first bridge.",
                    "재시도할 때 이 문장이 다리를 새로 만듭니다. 이 문장을 지우고 처음 만든 다리를 그대로 써주세요."),
            hint(Suspect.Kind.SEPARATOR_IN_CLASS,
                    "Between the brackets of a regular expression, {0} is one more valid character. Leave it out.",
                    "정규식의 대괄호 안에서는 {0} 문자도 올바른 입력으로 취급됩니다. 빼주세요."),
            hint(Suspect.Kind.READ_WITHOUT_LOOP,
                    "After a bad value the game must go on from this read. Put this code in a loop, with a catch of"
                            + " IllegalArgumentException that prints [ERROR] and goes round again.",
                    "잘못된 값이면 이 입력부터 다시 진행해야 합니다. 이 코드를 반복문에 넣고, 그 안에서"
                            + " IllegalArgumentException을 잡아 [ERROR]를 출력한 뒤 다시 입력받아주세요."),
            hint(Suspect.Kind.DROPPED_ANSWER,
                    "This call asks again, but its answer is dropped. Return it, and delete any line that can then"
                            + " no longer be reached.",
                    "다시 입력받고도 그 값을 버립니다. 이 호출의 결과를 return하고, 그 때문에 실행될 수 없게 된 줄은 지워주세요."),
            hint(Suspect.Kind.OTHER_CATCH,
                    "This catches {0}, which the bad value's exception is not. Catch IllegalArgumentException here.",
                    "여기서는 {0}만 잡아서 잘못된 값의 예외를 놓칩니다. IllegalArgumentException을 잡아주세요."),
            hint(Suspect.Kind.UNTHROWN_EXCEPTION,
                    "The exception is made but never thrown. Write throw before it.",
                    "예외를 만들기만 하고 던지지 않습니다. 앞에 throw를 붙여주세요."),
            hint(Suspect.Kind.BARE_CONVERSION,
                    "The conversion throws with Java's own message, which has no [ERROR]. Catch NumberFormatException"
                            + " around it, and throw IllegalArgumentException with an [ERROR] message.",
                    "숫자로 바꿀 때 나는 예외의 메시지에는 [ERROR]가 없습니다. 그 자리에서 NumberFormatException을 잡아"
                            + " [ERROR] 메시지를 담은 IllegalArgumentException을 던져주세요."),
            hint(Suspect.Kind.SWALLOWING_CATCH,
                    "The catch swallows the exception, so the bad value goes on. Have it only throw"
                            + " IllegalArgumentException with an [ERROR] message, and delete any line that can then no"
                            + " longer be reached.",
                    "catch가 예외를 삼켜서 잘못된 값으로 계속 진행합니다. [ERROR] 메시지를 담은"
                            + " IllegalArgumentException만 던지게 하고, 그 때문에 실행될 수 없게 된 줄은 지워주세요."),
            hint(Suspect.Kind.SILENT_CATCH,
                    "This catch swallows the NumberFormatException, and no [ERROR] line is printed. Print one here.",
                    "이 catch가 NumberFormatException을 삼키고 [ERROR] 문구는 나오지 않습니다. 여기서 출력해주세요."),
            hint(Suspect.Kind.THROWING_LOOKUP,
                    "For a bad value the line throws {0}. Throw IllegalArgumentException with an [ERROR] message.",
                    "잘못된 값이면 {0}이 발생합니다. 대신 [ERROR] 메시지를 담은 IllegalArgumentException을 던져주세요."),
            hint(Suspect.Kind.NULL_LOOKUP,
                    "For a bad value the line gives null. Throw IllegalArgumentException with an [ERROR] message.",
                    "잘못된 값이면 null이 나옵니다. 대신 [ERROR] 메시지를 담은 IllegalArgumentException을 던져주세요."));
    private static final Text ALSO = new Text("At the line to change too: {0}", "함께 수정할 줄: {0}");

    final List<Suspect> repair = new ArrayList<>();
    final List<Detail> evidence = new ArrayList<>();
    final List<Text> hints = new ArrayList<>();

    /** Several suspects are each a mistake of the same kind, and none can stay. */
    Cause(List<Suspect> suspects) {
        Set<String> lines = new HashSet<>();
        repair.addAll(suspects);
        suspects.stream().map(Suspect::place).filter(place -> lines.add(place.fileAndLine()))
                .forEach(place -> evidence.add(Detail.Kind.CAUSE.of(place)));
        hints.add(hintFor(suspects.get(0)));
    }

    /** Adds a change without which the repair does not work. */
    Cause needing(Suspect other) {
        repair.add(other);
        evidence.add(Detail.Kind.ALSO_CHANGE.of(other.place()));
        hints.add(ALSO.with(hintFor(other)));
        return this;
    }

    /** Adds another mistake that the same game shows. */
    void besides(Optional<Location> place, Text hint) {
        place.map(Detail.Kind.AT::of).ifPresent(at -> evidence.add(0, at));
        hints.add(hint);
    }

    boolean addsALoop() {
        return repair.get(0).kind() == Suspect.Kind.READ_WITHOUT_LOOP;
    }

    private static Text hintFor(Suspect suspect) {
        return HINTS.get(suspect.kind()).with(suspect.type());
    }

    private static Map.Entry<Suspect.Kind, Text> hint(Suspect.Kind kind, String english, String korean) {
        return Map.entry(kind, new Text(english, korean));
    }
}
