package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import bridge.text.Text;
import java.util.Optional;

/** What a run saw that keeps a page from a solution, until the mentor says that it is the same learner's. */
enum Doubt {
    OTHER_AUTHOR("The git history has no commit by the author of the commit that was checked last.",
            "지난번에 검사한 커밋의 작성자가 지금의 git 기록에는 없습니다."),
    OTHER_CLASS("Most of the learners who were in that class's folder are gone.",
            "그 반의 폴더에 있던 사람이 대부분 없어졌습니다."),
    NO_PLACE("The page has an old format, which does not show that it was written for this folder.",
            "예전 형식의 문서라서 이 폴더의 것인지 알 수 없습니다."),
    GONE("The page was written for another folder, which is gone.",
            "다른 폴더를 검사해서 쓴 문서이고, 그 폴더는 지금 없습니다."),
    ELSEWHERE("The page was written for another folder, which is still there.",
            "다른 폴더를 검사해서 쓴 문서이고, 그 폴더는 지금도 있습니다.");

    final Text seen;

    Doubt(String english, String korean) {
        this.seen = new Text(english, korean);
    }

    static Optional<Doubt> on(StoredPage page, LearnerFolder learner, Attendance attendance) {
        if (!attendance.of(page).holds(learner)) {
            return Optional.of(aboutThePlace(page, attendance));
        }
        if (page.hasAnotherAuthorThan(learner)) {
            return Optional.of(OTHER_AUTHOR);
        }
        if (attendance.isInDoubt(page)) {
            return Optional.of(OTHER_CLASS);
        }
        return Optional.empty();
    }

    private static Doubt aboutThePlace(StoredPage page, Attendance attendance) {
        if (page.isOld()) {
            return NO_PLACE;
        }
        if (attendance.isGone(page)) {
            return GONE;
        }
        return ELSEWHERE;
    }
}
