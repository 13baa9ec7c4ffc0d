package bridge.check.report;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Detail;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.finding.Patch;
import bridge.text.Language;
import bridge.text.Text;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PagesTest {

    @TempDir
    Path folder;

    @Test
    void namesThatCollideOrThatWindowsForbidsGetAFileEach() throws IOException {
        run(Finding.fail(Text.literal("Wrong")), "kim", "KIM", "con", "a:b?", "a:b*", "readme", "x/same", "y/same",
                "end.");
        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("README.md", "kim.md", "KIM-2.md", "_con.md",
                "a_b_.md", "a_b_-2.md", "readme-2.md", "x-same.md", "y-same.md", "end_.md");
        assertThat(Files.readString(folder.resolve("README.md"))).contains("](KIM-2.md)", "](x-same.md)");
    }

    @Test
    void aSecondRunReplacesOnlyWhatIsStillAsItWasWritten() throws IOException {
        Files.writeString(folder.resolve("README.md"), "mine");
        run(Finding.fail(Text.literal("First")), "kim", "lee", "gone");
        Files.writeString(folder.resolve("lee.md"), "Well done!", StandardOpenOption.APPEND);
        Files.copy(folder.resolve("kim.md"), folder.resolve("sent.md"));
        run(Finding.fail(Text.literal("Second")), "kim", "lee");
        assertThat(folder.toFile().list())
                .containsExactlyInAnyOrder("README.md", "README-2.md", "kim.md", "lee.md", "lee-2.md", "sent.md");
        assertThat(folder.resolve("README.md")).hasContent("mine");
        assertThat(Files.readString(folder.resolve("kim.md"))).contains("Second");
        assertThat(Files.readString(folder.resolve("lee.md"))).contains("First", "Well done!");
    }

    @Test
    void aPageIsWholeAndHasNoPathOfThisMachine() throws IOException {
        String copy = new File(System.getProperty("java.io.tmpdir"), "bridge-check-12/34").getAbsolutePath();
        run(Finding.failShowing(Text.literal("Wrong"), List.of(Detail.Kind.FOLD.of(Text.literal("see --explain")),
                Detail.Kind.FOLDED.of(Text.literal("no file " + copy + "/a.txt"))))
                .withHints(List.of(Text.literal("Copy <b>it</b>.")))
                .withPatch(Optional.of(new Patch("--- a/A.java\n+```\n", List.of()))), "kim", "lee");
        assertThat(Files.readString(folder.resolve("kim.md")))
                .contains("no file ./a.txt", "````diff\n--- a/A.java\n+```\n````", "Copy &#60;b")
                .doesNotContain("--explain", "--verbose", "lee", "bridge-check-");
    }

    private void run(Finding failure, String... paths) {
        Pages pages = new Pages(folder.toString(), text -> text.in(Language.ENGLISH));
        Map<String, List<String>> names = new LinkedHashMap<>();
        Stream.of(paths)
                .forEach(path -> names.put(path, List.of(path.replaceAll(".*/", ""), path.replaceAll("/.*", ""))));
        pages.expect(names);
        Findings findings = new Findings();
        Stream.of(CheckId.values()).forEach(check -> findings.add(check,
                check == CheckId.EXAMPLES || check == CheckId.END_OF_INPUT ? failure : Finding.pass(check)));
        List<Report> reports = Stream.of(paths).map(path -> new Report(path, findings)).collect(Collectors.toList());
        reports.forEach(pages::write);
        pages.writeOverview(reports, false);
    }
}
