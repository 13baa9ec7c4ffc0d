package bridge.check.run;

import bridge.check.result.Finding;
import bridge.text.Language;
import bridge.text.Text;
import bridge.text.Visible;

/** Skips the check that is being judged, because the evidence that it needs cannot be had. */
public final class NotJudged extends RuntimeException {

    private static final long serialVersionUID = 1L;
    private static final Text OUR_ERROR = new Text(
            "Not judged: an error in the checker, not in the solution: {0}",
            "풀이가 아닌 검사기의 오류로 판정하지 못했습니다: {0}");

    private final Finding skip;

    public NotJudged(Text reason) {
        this(Finding.skip(reason));
    }

    public NotJudged(Finding skip) {
        super(skip.message().in(Language.ENGLISH));
        this.skip = skip;
    }

    public static NotJudged byOurError(Object cause) {
        return new NotJudged(OUR_ERROR.with(Visible.of(cause.toString())));
    }

    public Finding finding() {
        return skip;
    }
}
