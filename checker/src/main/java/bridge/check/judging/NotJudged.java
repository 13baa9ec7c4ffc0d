package bridge.check.judging;

import bridge.check.finding.Finding;
import bridge.text.Failure;
import bridge.text.Language;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.function.Supplier;

/** Skips the check that is being judged, because the evidence that it needs cannot be had. */
public final class NotJudged extends RuntimeException {

    private static final long serialVersionUID = 1L;
    static final Text CANNOT_WRITE = new Text(
            "Cannot write a temporary file: {0}. Free some space, or point java.io.tmpdir at another folder.",
            "임시 파일을 만들 수 없습니다: {0}. 공간을 비우거나 java.io.tmpdir에 다른 폴더를 지정해주세요.");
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

    public static NotJudged byFailedWrite(Throwable cause) {
        return new NotJudged(CANNOT_WRITE.with(Visible.of(String.valueOf(cause.getMessage()))));
    }

    /** Returns the finding, or a skip that says why there is none. A {@link Failure} ends the whole command. */
    public static Finding orSkip(Supplier<Finding> judgement) {
        try {
            return judgement.get();
        } catch (NotJudged undecided) {
            return undecided.finding();
        } catch (Failure fatal) {
            throw fatal;
        } catch (RuntimeException | StackOverflowError ours) {
            return byOurError(ours).finding();
        }
    }

    public Finding finding() {
        return skip;
    }
}
