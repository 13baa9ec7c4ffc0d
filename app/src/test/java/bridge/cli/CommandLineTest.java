package bridge.cli;

import static bridge.cli.CommandLine.run;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import bridge.text.Failure;
import bridge.view.Message;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CommandLineTest {

    @Test
    void theClassicGameIsKoreanUnlessEnglishIsAskedFor() {
        assertThat(run("--seed 42", "3\nU\nD\nD")).endsWith("게임 성공 여부: 성공\n총 시도한 횟수: 1\n");
        assertThat(run("--seed=42 --lang=en", "3\nu\nD\nR\nU\nD\nD"))
                .contains("[ERROR] The move must be U or D. Type it in upper case")
                .endsWith("Outcome: success\nTotal attempts: 2\n")
                .matches("[\\n -~]*");
    }

    @Test
    void everyClassicMessageHasItsEnglish() {
        assertThat(ClassicEnglish.MESSAGES).containsOnlyKeys(Message.values());
    }

    @Test
    void anEndlessSeededGameGoesOnToANewBridge() {
        assertThat(run("--endless --seed 42 --lang en", "3\nU\nD\nD\n3\nD\nD\nU\n").split("Outcome: success"))
                .hasSize(3);
    }

    @Test
    void aSeedGivesTheSameBridgeInBothModes() {
        String bridge = "UDDDDUDUDUDDUUUDDDDU";
        assertThat(run("--seed 42", "20\n" + bridge.replaceAll(".", "$0\n"))).contains("게임 성공 여부: 성공");
        assertThat(run("--lang en arcade --length 20 --seed 42", bridge)).contains("Bridge 20/20, attempts 1,");
    }

    @Test
    void theDailyBridgeHasTenStepsAndTheDateAsItsSeed() {
        String before = LocalDate.now().format(DateTimeFormatter.BASIC_ISO_DATE);
        String output = run("arcade --daily", "q");
        String after = LocalDate.now().format(DateTimeFormatter.BASIC_ISO_DATE);
        assertThat(output).containsPattern("--length 10 --seed (" + before + "|" + after + ")\n$");
        assertThat(run("arcade --daily --length 5", "q")).contains("--length 5 --seed");
    }

    @Test
    void theLastLineOfAnArcadeGameReplaysIt() {
        String first = run("arcade --length 9 --lang en", "uuuuuuuuu");
        String replay = first.substring(first.lastIndexOf("arcade")).strip();
        assertThat(run(replay + " --lang en", "uuuuuuuuu")).isEqualTo(first);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "arcaed                  # Unknown command 'arcaed'. Did you mean 'arcade'?",
        "help                    # Unknown command 'help'. Did you mean '--help'?",
        "-h                      # Unknown option '-h'. Did you mean '--help'?",
        "--sead 4                # Unknown option '--sead'. Did you mean '--seed'?",
        "arcade --lenght=5       # Unknown option '--lenght'. Did you mean '--length'?",
        "arcade 12               # Unexpected argument '12'. Did you mean '--length 12'?",
        "arcade daily            # Unexpected argument 'daily'. Did you mean '--daily'?",
        "--daily                 # 'bridge-game' has no option --daily. Did you mean 'bridge-game arcade --daily'?",
        "--seed                  # --seed needs a whole number that fits in 64 bits. Try '--seed 42'.",
        "--seed 1.5              # --seed takes a whole number that fits in 64 bits, not '1.5'. Try '--seed 42'.",
        "arcade --length 21      # --length takes a number from 3 to 20, not '21'. Try '--length 20'.",
        "--lang kr               # --lang takes ko or en, not 'kr'. Try '--lang ko'.",
        "--lang korean           # --lang takes ko or en, not 'korean'. Try '--lang ko'.",
        "check --jsno            # Unknown option '--jsno'. Did you mean '--json'?",
        "check --watch           # Unknown option '--watch'. See 'bridge-game check --help'.",
        "check --format md       # --format takes text, json, markdown or csv, not 'md'. Try '--format markdown'.",
        "check --explain retyr   # --explain takes the id of a check, as --verbose lists them, not 'retyr'."
                + " Try '--explain retry'.",
        "check --json --format csv # --format and --json cannot be used together. Keep one of them.",
        "check --explain retry --format csv # --explain and --format cannot be used together. Keep one of them.",
        "check --classpath       # --classpath needs a list of jars or folders. Try '--classpath library.jar'.",
        "--endless=yes           # --endless takes no value, not 'yes'. Try '--endless'.",
        "arcade --daily --seed 1 # --seed and --daily cannot be used together. Keep one of them.",
        "--se\033ed              # Unknown option '--se\\eed'. Did you mean '--seed'?"})
    void aMistakeIsNamedWithTheNearestValidForm(String commandLine, String message) {
        Throwable thrown = catchThrowable(() -> run(commandLine, ""));
        assertThat(thrown).isInstanceOf(Failure.class);
        assertThat(thrown.getMessage().replace("'", "")).isEqualTo(message.replace("'", ""));
    }

    @Test
    void helpListsEveryOptionAndACommandsHelpOnlyItsOwn() {
        assertThat(run("--help --lang en", "")).contains(
                "bridge-game [--endless] [--seed N] [--lang ko|en]\n",
                "bridge-game arcade [--length N] [--seed N | --daily] [--lang ko|en] [--no-color]\n")
                .contains(Stream.of(Option.values()).map(Option::usage).collect(Collectors.toList()));
        assertThat(run("arcade --help --lang ko", "")).contains("--daily", "예시:").doesNotContain("--endless");
    }

    @Test
    void everyExampleInTheHelpIsValid() {
        assertThat(run("--help --lang en", "").split("Examples:\n")[1].lines()).isNotEmpty().allSatisfy(example ->
                Arguments.of(Stream.of(example.strip().split(" ")).skip(1).toArray(String[]::new)).validate());
    }

    @Test
    void twoDashesEndTheOptions() {
        Arguments arguments = Arguments.of("check", "--json", "--", "--verbose", "-a");

        assertThat(arguments.operands()).containsExactly("--verbose", "-a");
        assertThat(arguments.has(Option.VERBOSE)).isFalse();
    }

    @Test
    void aWildcardThatWasExpandedOnTheWayIsOneClassPathAgain(@TempDir Path folder) throws IOException {
        String[] lib = Stream.of("a.jar", "b.jar", "notes.txt").map(folder::resolve).map(Path::toString)
                .toArray(String[]::new);
        for (String file : lib) {
            Files.createFile(Path.of(file));
        }
        String solution = Files.createDirectories(folder.resolve("solution/src")).getParent().toString();

        Arguments arguments = Arguments.of("check", "--classpath", lib[0], lib[1], lib[2], solution);

        assertThat(arguments.valueOf(Option.CLASSPATH)).isEqualTo(lib[0] + File.pathSeparator + lib[1]);
        assertThat(arguments.operands()).containsExactly(solution);
    }
}
