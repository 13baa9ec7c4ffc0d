package bridge.check.checks.game;

import static bridge.check.judging.Prerequisite.notJudgedUnless;

import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.judging.Check;
import bridge.check.recording.EntryPoint;
import bridge.check.recording.RunEnd;
import bridge.check.recording.Script;
import bridge.check.transcript.PlayedGame;
import bridge.text.Text;
import java.util.List;
import java.util.stream.Collectors;

/** The given classes keep their shape, and the random generator does what the given one does. */
public final class ProvidedClassesCheck extends Check<GameEvidence> {

    private static final Text RULE = new Text(
            "Keep the given classes and their fixed method names, BridgeMaker's field, and the generators' code."
                    + " BridgeRandomNumberGenerator asks Randoms for a number from 0 to 1, and returns it unchanged.",
            "제공된 클래스와 정해진 메서드 이름, BridgeMaker의 필드, 난수 생성기의 코드는 그대로 두어야 합니다."
                    + " BridgeRandomNumberGenerator는 Randoms에서 0부터 1까지의 숫자를 받아 그대로 반환해야 합니다.");
    private static final Text WRONG_RANGE = new Text(
            "The random number must be asked for from 0 to 1",
            "난수의 범위는 0부터 1까지여야 합니다");
    private static final Text CHANGED = new Text(
            "BridgeRandomNumberGenerator must return Randoms.pickNumberInRange(0, 1) unchanged, as it was given",
            "BridgeRandomNumberGenerator는 제공된 그대로 Randoms.pickNumberInRange(0, 1)의 값을 반환해야 합니다");
    private static final String GENERATE = "BridgeRandomNumberGenerator.generate";
    private static final Script NUMBERS = Script.on("UDDU");
    private static final Text RESTORE = new Text(
            "Restore generate() of BridgeRandomNumberGenerator to the template's, which returns"
                    + " Randoms.pickNumberInRange(0, 1). Turn the number into U or D in BridgeMaker.",
            "BridgeRandomNumberGenerator의 generate()를 템플릿대로 Randoms.pickNumberInRange(0, 1)을 반환하게 되돌려주세요."
                    + " 숫자를 U나 D로 바꾸는 일은 BridgeMaker에서 합니다.");

    public ProvidedClassesCheck() {
        super(CheckId.PROVIDED_CLASSES, RULE, RESTORE,
                List.of(notJudgedUnless(CheckId.COMPILES, evidence -> evidence.source.resolves)));
    }

    @Override
    protected Finding judge(GameEvidence evidence) {
        if (evidence.source.faultInGivenClasses().isPresent() || !evidence.findings.passed(CheckId.COMPILES)) {
            return evidence.source.faultInGivenClasses().orElseGet(this::pass);
        }
        return evidence.games.play(EntryPoint.GENERATE, NUMBERS).outcome.wrongRange()
                .or(() -> evidence.games.play(PlainGames.WIN).outcome.wrongRange())
                .map(draw -> failAt(List.of(draw), WRONG_RANGE)).orElseGet(() -> judgeTheNumbers(evidence));
    }

    private Finding judgeTheNumbers(GameEvidence evidence) {
        if (!givesOtherNumbers(evidence.games)) {
            return pass();
        }
        RunEnd end = evidence.games.play(EntryPoint.GENERATE, NUMBERS).outcome.stop();
        return Finding.failAt(CHANGED, end.location().or(() -> evidence.source.placeOf(GENERATE)).stream()
                .collect(Collectors.toList())).withHints(end.meaning().stream().collect(Collectors.toList()));
    }

    static boolean givesOtherNumbers(PlayedGames games) {
        PlayedGame calls = games.play(EntryPoint.GENERATE, NUMBERS);
        return !calls.outcome.drewNumbers() || !calls.lastLine().equals("[1, 0, 0, 1]");
    }
}
