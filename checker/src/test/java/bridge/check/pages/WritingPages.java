package bridge.check.pages;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.finding.CheckId;
import bridge.check.finding.Finding;
import bridge.check.finding.Findings;
import bridge.check.report.Report;
import bridge.check.solution.LearnerFolder;
import bridge.check.solution.SolutionSearch;
import bridge.terminal.Terminal;
import bridge.text.Language;
import bridge.text.Text;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** The base of the tests that write pages, with made-up findings for real folders. */
abstract class WritingPages {

    static final Finding WRONG = Finding.fail(Text.literal("Wrong"));

    @TempDir
    Path classes;

    Path folder;
    Runnable afterEachPage = () -> { };
    Optional<String> handedOver = Optional.empty();
    boolean sameLearners;
    final ByteArrayOutputStream told = new ByteArrayOutputStream();
    LocalDate today = LocalDate.of(2026, 1, 1);

    @BeforeEach
    void makeTheFolder() throws IOException {
        folder = Files.createDirectory(classes.resolve("fb"));
    }

    void change(String file, UnaryOperator<String> edit) throws IOException {
        Files.writeString(folder.resolve(file), edit.apply(read(file)));
    }

    String read(String file) {
        try {
            return new String(Files.readAllBytes(folder.resolve(file)), UTF_8);
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    void run(Finding failure, String... paths) {
        run(Map.of(CheckId.EXAMPLES, failure, CheckId.END_OF_INPUT, failure), paths);
    }

    void run(Map<CheckId, Finding> failures, String... paths) {
        make(paths);
        assertThat(check(failures, paths)).isTrue();
    }

    void make(String... solutions) {
        Stream.of(solutions).forEach(path -> classes.resolve(path).resolve("src/main/java").toFile().mkdirs());
    }

    /** Checks folders as the command does. A failure stands for every solution that is found. */
    boolean check(Map<CheckId, Finding> failures, String... given) {
        List<LearnerFolder> learners = new SolutionSearch(Optional.of(folder.toFile()))
                .in(Stream.of(given).map(path -> classes.resolve(path).toString()).collect(Collectors.toList()));
        Findings findings = new Findings();
        Stream.of(CheckId.values())
                .forEach(check -> findings.add(check, failures.getOrDefault(check, Finding.pass(check))));
        Terminal terminal = new Terminal(InputStream.nullInputStream(), told, told);
        terminal.prefer(Language.ENGLISH);
        Handover handover = new Handover(folder.toString(), handedOver, sameLearners, new ShortCommands());
        try (Pages pages = new Pages(handover, terminal, today)) {
            pages.address(learners);
            for (LearnerFolder learner : learners) {
                pages.write(new Report(learner.path, findings));
                afterEachPage.run();
            }
            pages.writeOverview(false);
            return pages.isComplete();
        }
    }

    private final class ShortCommands implements Handover.Commands {
        @Override
        public String withSameLearners() {
            return "again";
        }

        @Override
        public String withPage(String page, String solution) {
            return "hand " + page + " to " + solution.replace(classes + File.separator, "").replace('\\', '/');
        }
    }
}
