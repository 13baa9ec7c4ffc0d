package bridge.check.pages;

import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;

/** Asks the mentor whose some pages are. Each command that it prints is one that the checker would accept. */
final class OwnerQuestion {
    private static final Text OPEN = new Text(
            "Nothing was checked: '{0}' has pages that may be these learners', or other people's of the same name.",
            "아무것도 검사하지 않았습니다. '{0}'에 있는 문서가 아래 사람들의 것인지, 이름이 같은 다른 사람의 것인지 알 수 없습니다.");
    private static final Text SIGN = Text.literal("  {0}: {1}");
    private static final Text SAME = new Text("If they are the same people, run:", "같은 사람들이라면 이 명령을 실행하세요:");
    private static final Text ALL_BUT_ONE = new Text(
            "If just one of them is another person, first rename their page. For example, rename {0}.",
            "그중 한 사람만 다른 사람이라면 그 문서의 이름부터 바꿔주세요. 예를 들어 {0} 바꾸면 됩니다.");
    private static final Text OTHERS = new Text(
            "If this is another class, give --output another folder, or check both classes in one run.",
            "다른 반이라면 --output에 다른 폴더를 지정하거나, 두 반을 한 번에 검사해주세요.");
    private static final Text ALONE = new Text("{0} needs an answer of its own.", "{0} 풀이는 따로 답해주셔야 합니다.");
    private static final Text AMBIGUOUS = new Text("Several pages or learners have such a path.",
            "경로가 같은 문서나 사람이 여럿입니다.");
    private static final Text SAME_PERSON = new Text("  If that is this learner's page, run:",
            "  이 사람의 문서가 맞다면 이 명령을 실행하세요:");
    private static final Text OTHER_PERSON = new Text(
            "  If this learner is another person, rename {0}. Your notes stay there.",
            "  다른 사람이라면 문서 이름을 {0} 바꿔주세요. 메모는 그 파일에 그대로 남습니다.");
    private static final Text RENAMING = new Text("{0} to {1}", "{0}에서 {1}로");
    private static final Text AGAIN = new Text("Then run this command again.", "그런 다음 지금의 명령을 다시 실행하세요.");
    private static final Text AGAIN_WITH_THE_REST = new Text(
            "Then run this command again. Add --same-learners if these are the same people as before:",
            "그런 다음 지금의 명령을 다시 실행하세요. 아래 사람들이 전과 같은 사람들이라면 --same-learners를 붙여주세요:");

    private final Handover said;
    private final PageFolder folder;
    /** What {@code --same-learners} would settle, had it been given. */
    private final List<Claim> ofTheClass;
    private final List<Claim> single;

    OwnerQuestion(Handover said, PageFolder folder, PageOwners owners) {
        this.said = said;
        this.folder = folder;
        this.ofTheClass = owners.ofTheSameLearners.stream().filter(claim -> !said.sameLearners)
                .collect(Collectors.toList());
        this.single = owners.open;
    }

    /** Throws a {@link Failure} that asks, if it is open whose some page is. */
    void askIfOpen() {
        if (said.page.isPresent() || ofTheClass.isEmpty() && single.isEmpty()) {
            return;
        }
        List<Text> lines = new ArrayList<>(List.of(OPEN.with(Visible.of(said.output))));
        single.stream().collect(Collectors.groupingBy(claim -> claim.learner, LinkedHashMap::new, Collectors.toList()))
                .values().forEach(claims -> lines.addAll(onOneLearner(claims)));
        lines.addAll(onTheClass());
        lines.add(OTHERS);
        throw new Failure(Text.join("\n", lines));
    }

    private List<Text> onOneLearner(List<Claim> claims) {
        List<Text> lines = new ArrayList<>(List.of(ALONE.with(Visible.of(claims.get(0).learner.path))));
        claims.forEach(claim -> lines.addAll(onOnePage(claim)));
        lines.add(OTHER_PERSON.with(Text.join(", ", claims.stream().map(this::renaming).collect(Collectors.toList()))));
        return lines;
    }

    private List<Text> onOnePage(Claim claim) {
        Text seen = claim.doubt().filter(Doubt::needsThePageNamed).map(doubt -> doubt.seen).orElse(AMBIGUOUS);
        return List.of(SIGN.with(Visible.of(claim.page.file), seen), SAME_PERSON,
                Text.literal("    " + Visible.of(said.commands.withPage(claim.page.file, claim.learner.path))));
    }

    // While a single learner is open, the command with --same-learners would stop too.
    private List<Text> onTheClass() {
        if (ofTheClass.isEmpty()) {
            return List.of(AGAIN);
        }
        if (!single.isEmpty()) {
            return List.of(AGAIN_WITH_THE_REST, namesByDoubt());
        }
        return List.of(namesByDoubt(), SAME, Text.literal("  " + Visible.of(said.commands.withSameLearners())),
                ALL_BUT_ONE.with(renaming(ofTheClass.get(0))));
    }

    private Text namesByDoubt() {
        Map<Doubt, Set<String>> names = new EnumMap<>(Doubt.class);
        ofTheClass.forEach(claim -> names.computeIfAbsent(claim.doubt().orElseThrow(), first -> new TreeSet<>())
                .add(Visible.of(claim.page.owner.name)));
        return Text.join("\n", names.entrySet().stream()
                .map(doubt -> SIGN.with(String.join(", ", doubt.getValue()), doubt.getKey().seen))
                .collect(Collectors.toList()));
    }

    private Text renaming(Claim claim) {
        String free = folder.reserve(claim.page.file.replaceFirst("\\.md$", "-old"));
        return RENAMING.with(folder.pathOf(claim.page.file), Visible.of(free));
    }
}
