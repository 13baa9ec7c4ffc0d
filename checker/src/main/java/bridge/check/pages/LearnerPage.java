package bridge.check.pages;

import bridge.check.report.Markdown;
import bridge.check.report.MarkdownFindings;
import bridge.check.report.Report;
import bridge.check.report.Standing;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** All that one learner needs, as Markdown. It is whole without the checker, and names no path of the machine. */
final class LearnerPage {

    private static final Text TITLE = new Text("# Bridge Crossing: {0}", "# 다리 건너기 검사 결과: {0}");
    private static final Pattern CHECKERS_FOLDER = Pattern.compile(
            Pattern.quote(new File(System.getProperty("java.io.tmpdir")).getAbsolutePath())
                    + ".?bridge-check-[-\\d]+(.\\d+)?");

    private final Report report;
    private final String name;
    private final Function<Text, String> translation;

    LearnerPage(Report report, String name, Function<Text, String> translation) {
        this.report = report;
        this.name = name;
        this.translation = translation;
    }

    String text() {
        String title = translation.apply(TITLE.with(Markdown.code(name)));
        return title + "\n\n" + report.refusal().map(why -> Markdown.text(shown(why, report.path())))
                .orElseGet(() -> MarkdownFindings.wholeAccountOf(report.findings(), this::shown));
    }

    Standing standing() {
        return Standing.of(report, text -> report.refusal().map(why -> shown(why, report.path())).orElse(shown(text)));
    }

    private String shown(Text refusal, String givenPath) {
        return shown(refusal).replace("'" + Visible.of(givenPath) + "'", "'" + Visible.of(name) + "'")
                .replace(Visible.of(givenPath) + File.separator, "");
    }

    /** A solution's output and its exceptions may name the folders in which it ran. */
    private String shown(Text text) {
        String folder = Visible.of(new File(report.path()).getAbsolutePath());
        String said = CHECKERS_FOLDER.matcher(translation.apply(text)).replaceAll(".")
                .replace(folder, Visible.of(name));
        return Stream.concat(Stream.of(System.getProperty("java.class.path").split(File.pathSeparator)),
                Stream.of("java.home", "user.home").map(System::getProperty))
                        .map(path -> new File(path).getAbsoluteFile())
                .filter(path -> path.getParent() != null).map(File::getPath)
                .reduce(said, (scrubbed, path) -> scrubbed.replace(path, "..."));
    }
}
