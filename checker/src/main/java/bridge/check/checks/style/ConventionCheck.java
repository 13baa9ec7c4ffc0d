package bridge.check.checks.style;

import bridge.check.checks.style.checkstyle.Checkstyle;
import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
import bridge.check.javac.MissingBraces;
import bridge.check.judging.Check;
import bridge.check.judging.NotJudged;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The main sources follow the course's Java style. */
public final class ConventionCheck extends Check<List<SourceFile>> {

    private static final int MOST_OF_A_RULE = 200;
    private static final Text RULE = new Text(
            "The course's style is Google's, with 4-space blocks, 120 columns and continuation lines of at least 8.",
            "과제의 컨벤션은 Google Java Style을 따르되 들여쓰기 4칸, 한 줄 120자, 이어지는 줄은 8칸 이상입니다.");
    private static final Text BROKEN = new Text("Breaks the course's Java style", "과제의 자바 코드 컨벤션에 어긋납니다");
    private static final Text LAYOUT = new Text("layout, which the IDE can fix", "IDE가 고쳐주는 서식");
    private static final Text FORMAT = new Text(
            "For the layout, import styleguide/java/intellij-java-wooteco-style.xml of the GitHub repository"
                    + " woowacourse/woowacourse-docs into IntelliJ. Then run Code > Reformat Code on src, with"
                    + " Optimize imports.",
            "GitHub의 woowacourse/woowacourse-docs 저장소에서 styleguide/java/intellij-java-wooteco-style.xml을 받아"
                    + " IntelliJ에 적용하세요. 그다음 src에서 Code > Reformat Code를 Optimize imports와 함께 실행하면"
                    + " 서식이 정리됩니다.");
    private static final Text NO_ROOM = new Text(
            "Braces would push {0} past 10 lines. Move a part into a method of its own first.",
            "중괄호를 넣으면 {0} 메서드가 10줄을 넘습니다. 먼저 일부를 별도의 메서드로 분리해주세요.");
    private static final Text ON_ONE_LINE = new Text("{0} (1 line)", "{0} (1줄)");
    private static final Text ON_LINES = new Text("{0} ({1} lines)", "{0} ({1}줄)");
    private static final int SHOWN_OF_A_RULE = 2;
    private static final Text UNPARSED = new Text(
            "Not judged: Checkstyle cannot parse the sources",
            "Checkstyle이 소스를 해석하지 못해 판정하지 못했습니다");

    public ConventionCheck() {
        super(CheckId.CONVENTION, RULE, List.of());
    }

    @Override
    protected Finding judge(List<SourceFile> sources) {
        Violations violations = new Violations(sources);
        if (!Checkstyle.check(List.copyOf(violations.sourceOfCopy.keySet()), violations::add)) {
            throw new NotJudged(UNPARSED);
        }
        if (violations.byRule.isEmpty() && violations.ofLayout.isEmpty()) {
            return pass();
        }
        return withRoomForBraces(failureOf(violations), violations);
    }

    private static Finding withRoomForBraces(Finding failure, Violations violations) {
        List<SourceFile> files = violations.sourceOfCopy.values().stream()
                .filter(file -> violations.byRule.getOrDefault(StyleRule.BRACES, Map.of()).values().stream()
                        .anyMatch(place -> place.file().equals(file.path))).collect(Collectors.toList());
        List<String> full = MissingBraces.methodsWithoutRoomIn(files);
        if (full.isEmpty()) {
            return failure;
        }
        return failure.withLastHint(NO_ROOM.with(Visible.of(String.join(", ", full))));
    }

    // The formatter finds the layout's other lines itself.
    private static Finding failureOf(Violations violations) {
        List<Detail> evidence = new ArrayList<>();
        violations.byRule.forEach(
                (rule, places) -> evidence.addAll(groupOf(rule.demand, List.copyOf(places.values()))));
        if (violations.ofLayout.isEmpty()) {
            return Finding.failShowing(BROKEN, evidence);
        }
        evidence.addAll(groupOf(LAYOUT, List.copyOf(violations.ofLayout.values())).subList(0, 2));
        return Finding.failShowing(BROKEN, evidence).withLastHint(FORMAT);
    }

    private static List<Detail> groupOf(Text demand, List<Location> places) {
        List<Detail> lines = new ArrayList<>(List.of(Detail.Kind.RULE.of(counted(demand, places.size()))));
        places.stream().limit(SHOWN_OF_A_RULE).map(Detail.Kind.UNLABELLED::of).forEach(lines::add);
        places.stream().limit(MOST_OF_A_RULE).skip(SHOWN_OF_A_RULE).map(Detail.Kind.FOLDED::of).forEach(lines::add);
        return lines;
    }

    private static Text counted(Text demand, int lines) {
        if (lines == 1) {
            return ON_ONE_LINE.with(demand);
        }
        return ON_LINES.with(demand, lines);
    }

    private static final class Violations {

        private final Map<File, SourceFile> sourceOfCopy = new LinkedHashMap<>();
        private final Map<StyleRule, Map<String, Location>> byRule = new EnumMap<>(StyleRule.class);
        private final Map<SourceFile, List<String>> lines = new HashMap<>();
        private final Map<String, Location> ofLayout = new LinkedHashMap<>();

        // Checkstyle reads files. The copies are in the child's own folder, and have no byte-order mark.
        Violations(List<SourceFile> sources) {
            for (SourceFile source : sources) {
                Path copy = Path.of(String.valueOf(sourceOfCopy.size()), Location.withoutFolders(source.path));
                write(source.text, copy);
                sourceOfCopy.put(copy.toAbsolutePath().toFile(), source);
            }
        }

        void add(File copy, int line, String module) {
            SourceFile source = sourceOfCopy.get(copy);
            String code = lineOf(source, line);
            Location place = Location.quoting(source.path, line, code.strip());
            StyleRule.of(module, code).map(rule -> byRule.computeIfAbsent(rule, none -> new LinkedHashMap<>()))
                    .orElse(ofLayout).putIfAbsent(place.fileAndLine(), place);
        }

        private String lineOf(SourceFile source, int line) {
            List<String> all = lines.computeIfAbsent(source, file -> file.text.lines().collect(Collectors.toList()));
            return all.get(Math.max(0, Math.min(line, all.size()) - 1));
        }

        private static void write(String text, Path copy) {
            try {
                Files.createDirectories(copy.getParent());
                Files.writeString(copy, text);
            } catch (IOException cause) {
                throw new UncheckedIOException(cause);
            }
        }
    }
}
