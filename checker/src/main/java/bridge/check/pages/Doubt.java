package bridge.check.pages;

import bridge.text.Text;

/** What a run saw that keeps a page from a solution, until the mentor says that it is the same learner's. */
enum Doubt {
    OTHER_AUTHOR("The git history lacks an author of the one that was checked last.",
            "지난번에 검사한 git 기록의 작성자 중에 지금의 기록에는 없는 사람이 있습니다."),
    OTHER_SUBFOLDER("The page was written for a solution in another subfolder.",
            "다른 하위 폴더에 있던 풀이를 검사해서 쓴 문서입니다."),
    NO_KEY("The page was written for another folder, and does not show its place in a class.",
            "다른 폴더를 검사해서 쓴 문서이고, 어느 반의 누구인지는 기록되어 있지 않습니다."),
    MISSING("The page's learner was missing at the last run.", "지난번 검사 때 없던 사람의 문서입니다."),
    MOST_ARE_GONE("Most of the learners who were in that class's folder are gone.",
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

    /** Tells whether the path or the history may be another person's, so that only {@code --page} settles it. */
    boolean needsThePageNamed() {
        return this == OTHER_AUTHOR || this == OTHER_SUBFOLDER || this == NO_KEY;
    }
}
