package bridge.check.pages;

import bridge.check.solution.LearnerFolder;
import bridge.check.solution.Names;
import bridge.check.solution.SolutionSearch;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** What the mentor has said about whose pages they are, and the commands with which they can say more. */
public final class Handover {
    private static final Text NO_SUCH_PAGE = new Text("--page needs one solution, and a learner's page in '{0}'.",
            "--page에는 풀이 하나와, '{0}'에 있는 풀이별 문서의 이름을 지정해주세요.");
    private static final Text STILL_THERE = new Text(
            "Nothing was checked: the learner of {0} has the folder '{1}' beside this solution, so --page leaves them"
                    + " their page and its notes. If that folder is an old copy or another person's, move it away"
                    + " first.",
            "아무것도 검사하지 않았습니다. {0} 문서 주인의 폴더 '{1}'도 이 풀이 옆에 있어 --page로 문서와 메모를 넘길 수"
                    + " 없습니다. 그 폴더가 예전 사본이거나 다른 사람의 것이라면 먼저 다른 곳으로 옮겨주세요.");

    /** The folder of the pages, as the user gave it. */
    public final String output;
    public final Optional<String> page;
    final boolean sameLearners;
    final Commands commands;

    public Handover(String output, Optional<String> page, boolean sameLearners, Commands commands) {
        this.output = output;
        this.page = page;
        this.sameLearners = sameLearners;
        this.commands = commands;
    }

    /** Returns the page of {@code --page}, if that is given, or throws a {@link Failure}. */
    Optional<StoredPage> pageAmong(Map<String, StoredPage> pages, List<LearnerFolder> learners, Attendance known) {
        return page.map(name -> new File(name).getName().replaceFirst("(\\.md)?$", ".md")).map(file -> {
            StoredPage named = pageCalled(file, pages).filter(found -> learners.size() == 1)
                    .orElseThrow(() -> new Failure(NO_SUCH_PAGE.with(Visible.of(output))));
            if (!new Claim(learners.get(0), named, known, false).fits()) {
                List<LearnerFolder> beside = SolutionSearch.beside(learners.get(0), named.owner::endsInTheName);
                requireFree(named, new PageOwners(pages.values(), beside, known));
            }
            return named;
        });
    }

    private static Optional<StoredPage> pageCalled(String file, Map<String, StoredPage> pages) {
        return Optional.ofNullable(pages.get(file))
                .or(() -> pages.values().stream().filter(page -> Names.areOne(page.file, file)).findFirst());
    }

    // A folder of the page's name is not its learner's if it would get another page, or has another author.
    private static void requireFree(StoredPage page, PageOwners beside) {
        Optional<Claim> owner = Stream.of(beside.certain, beside.ofTheSameLearners, beside.open).flatMap(List::stream)
                .filter(claim -> claim.page == page && claim.doubt().orElse(null) != Doubt.OTHER_AUTHOR).findFirst();
        if (owner.isPresent()) {
            throw new Failure(STILL_THERE.with(Visible.of(page.file), Visible.of(owner.get().learner.name())));
        }
    }

    /** Writes this run's command in other forms, ready to be pasted. */
    public interface Commands {
        String withSameLearners();

        String withPage(String page, String solution);
    }
}
