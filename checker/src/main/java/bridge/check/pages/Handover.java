package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the mentor has said about whose pages they are, and the question for a run in which that is not enough. */
public final class Handover {
    private static final Text OPEN = new Text(
            "Nothing was checked: '{0}' has pages that may be these learners', or other people's of the same name.",
            "아무것도 검사하지 않았습니다. '{0}'에 있는 문서가 아래 사람들의 것인지, 이름이 같은 다른 사람의 것인지 알 수 없습니다.");
    private static final Text SAME = new Text("If they are the same people, run:", "같은 사람들이라면 이 명령을 실행하세요:");
    private static final Text OTHERS = new Text(
            "If they are other people, give --output another folder, or check both classes in one run.",
            "다른 사람들이라면 --output에 다른 폴더를 지정하거나, 두 반을 한 번에 검사해주세요.");
    private static final Text AMBIGUOUS = new Text(
            "Nothing was checked: the name does not tell which page in '{0}' is whose, for {1}. Check each of them"
                    + " alone, with --page and the name of their page. If one learner has two pages, delete one.",
            "아무것도 검사하지 않았습니다. 이름만으로는 '{0}'의 어느 문서가 누구의 것인지 알 수 없습니다: {1}."
                    + " 한 사람씩 --page에 그 사람의 문서 이름을 지정해서 검사해주세요. 한 사람의 문서가 둘이라면 하나를 지워주세요.");
    private static final Text NO_SUCH_PAGE = new Text("--page needs one solution, and a learner's page in '{0}'.",
            "--page에는 풀이 하나와, '{0}'에 있는 풀이별 문서의 이름을 지정해주세요.");
    private static final Text STILL_THERE = new Text(
            "Nothing was checked: the learner of {0} is still in their folder, so --page leaves them their page and"
                    + " its notes. If that folder is only an old copy, move it away first.",
            "아무것도 검사하지 않았습니다. {0} 문서의 주인이 아직 원래 폴더에 있어 --page로 문서와 메모를 넘길 수 없습니다."
                    + " 그 폴더가 예전 사본이라면 먼저 다른 곳으로 옮겨주세요.");

    /** The folder of the pages, as the user gave it. */
    public final String output;
    private final Optional<String> page;
    private final boolean sameLearners;
    private final String commandForTheSame;

    /** The command is the one of this run, with {@code --same-learners}. */
    public Handover(String output, Optional<String> page, boolean sameLearners, String commandForTheSame) {
        this.output = output;
        this.page = page;
        this.sameLearners = sameLearners;
        this.commandForTheSame = commandForTheSame;
    }

    /** Returns the page of {@code --page}, if that is given, or throws a {@link Failure}. */
    Optional<StoredPage> pageAmong(Map<String, StoredPage> pages, List<LearnerFolder> learners, Attendance known) {
        return page.map(name -> new File(name).getName().replaceFirst("(\\.md)?$", ".md")).map(file -> {
            if (learners.size() != 1 || !pages.containsKey(file)) {
                throw new Failure(NO_SUCH_PAGE.with(Visible.of(output)));
            }
            requireFree(pages.get(file), learners.get(0), known);
            return pages.get(file);
        });
    }

    /** Throws a {@link Failure} that asks, if it is still open whose some page is. */
    void settle(PageOwners owners) {
        if (sameLearners) {
            owners.handOverByName();
        }
        Map<Doubt, List<LearnerFolder>> open = owners.open();
        if (page.isEmpty() && !open.isEmpty()) {
            throw new Failure(questionOn(open));
        }
    }

    // A page without a place can be looked for only by its name, beside the solution.
    private static void requireFree(StoredPage page, LearnerFolder learner, Attendance known) {
        boolean isThere = !known.isGone(page) && (!page.isOld()
                || !page.isNamedAfter(learner) && new File(learner.own.getParentFile(), page.learner).exists());
        if (isThere && !known.of(page).holds(learner)) {
            throw new Failure(STILL_THERE.with(Visible.of(page.file)));
        }
    }

    private Text questionOn(Map<Doubt, List<LearnerFolder>> open) {
        if (sameLearners) {
            return AMBIGUOUS.with(Visible.of(output), namesOf(open.values().stream().flatMap(List::stream)));
        }
        List<Text> lines = new ArrayList<>(List.of(OPEN.with(Visible.of(output))));
        open.forEach((doubt, who) -> lines.add(Text.literal("  {0}: {1}").with(namesOf(who.stream()), doubt.seen)));
        lines.addAll(List.of(SAME, Text.literal("  " + Visible.of(commandForTheSame)), OTHERS));
        return Text.join("\n", lines);
    }

    private static String namesOf(Stream<LearnerFolder> learners) {
        return Visible.of(learners.map(learner -> learner.name).distinct().collect(Collectors.joining(", ")));
    }
}
