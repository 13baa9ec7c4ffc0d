package bridge.check.checks.style;

import bridge.check.checks.style.checkstyle.Checkstyle;
import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Location;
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
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The main sources follow the course's Java style. */
public final class ConventionCheck extends Check<List<SourceFile>> {

    private static final int MOST_OF_A_RULE = 200;
    private static final int LONGEST_CODE = 56;
    private static final Text RULE = new Text(
            "The course's style is Google's, with 4-space blocks, 120 columns and continuation lines of at least 8.",
            "과제의 컨벤션은 Google Java Style을 따르되 들여쓰기 4칸, 한 줄 120자, 이어지는 줄은 8칸 이상입니다.");
    private static final Text BROKEN = new Text("Breaks the course's Java style", "과제의 자바 코드 컨벤션에 어긋납니다");
    private static final Text FORMAT = new Text(
            "Layout is off on {0} lines, first at {1}. In IntelliJ, import the course's intellij-java-wooteco-style.xml"
                    + " and run Code > Reformat Code on src, with Optimize imports.",
            "{1} 등 {0}줄의 서식이 어긋납니다. IntelliJ에 과제의 intellij-java-wooteco-style.xml을 적용하고"
                    + " src에서 Code > Reformat Code를 Optimize imports와 함께 실행해주세요.");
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
        if (violations.ofLayout.isEmpty()) {
            return failAt(violations.needingAPerson(), BROKEN);
        }
        Text format = FORMAT.with(violations.ofLayout.size(), Visible.of(violations.ofLayout.iterator().next()));
        return Finding.failAt(BROKEN, violations.needingAPerson()).withHints(List.of(format));
    }

    private static final class Violations {

        private final Map<File, SourceFile> sourceOfCopy = new LinkedHashMap<>();
        private final Map<StyleRule, List<Location>> byRule = new EnumMap<>(StyleRule.class);
        private final Map<SourceFile, List<String>> lines = new HashMap<>();
        private final Set<String> ofLayout = new LinkedHashSet<>();

        // Checkstyle reads files. The copies are in the child's own folder, and have no byte-order mark.
        Violations(List<SourceFile> sources) {
            for (SourceFile source : sources) {
                Path copy = Path.of(String.valueOf(sourceOfCopy.size()), source.path.replaceFirst(".*/", ""));
                write(source.text, copy);
                sourceOfCopy.put(copy.toAbsolutePath().toFile(), source);
            }
        }

        void add(File copy, int line, String module) {
            SourceFile source = sourceOfCopy.get(copy);
            StyleRule.of(module, lineOf(source, line)).ifPresentOrElse(
                    rule -> add(rule, source, line), () -> ofLayout.add(source.path + ":" + line));
        }

        private void add(StyleRule rule, SourceFile source, int line) {
            List<Location> places = byRule.computeIfAbsent(rule, none -> new ArrayList<>());
            boolean isNew = places.stream().noneMatch(place -> place.fileAndLine().equals(source.path + ":" + line));
            if (isNew && places.size() < MOST_OF_A_RULE) {
                String code = lineOf(source, line).strip();
                places.add(new Location(source.path, line,
                        Text.literal("{0}: {1}").with(rule.demand, Visible.shortened(code, LONGEST_CODE))));
            }
        }

        // A short report shows only the first places, and they should show each kind.
        List<Location> needingAPerson() {
            return Stream.concat(byRule.values().stream().map(places -> places.get(0)),
                    byRule.values().stream().flatMap(places -> places.stream().skip(1))).collect(Collectors.toList());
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
