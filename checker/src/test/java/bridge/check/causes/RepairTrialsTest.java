package bridge.check.causes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import bridge.check.finding.CheckId;
import bridge.check.games.PlainGames;
import bridge.check.games.PlayedGames;
import bridge.check.judging.NotJudged;
import bridge.check.mistakes.Suspects;
import bridge.check.proofs.Damage;
import bridge.check.recording.Recordings;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import java.io.File;
import java.lang.reflect.Method;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class RepairTrialsTest {
    @Test
    void aTrialThatCannotBeMadeCostsOnlyItsPatch() {
        RepairTrials trials = whoseBuildsThrow(new NotJudged(Text.literal("Too much")));

        assertThat(trials.prove("first", (start, allowed) -> trials.versionOf(List.of()).map(built -> start)))
                .isEmpty();
        assertThat(trials.prove("second", (start, allowed) -> Optional.of(start))).isPresent();
    }

    @Test
    void aSearchThatRunsOutOfTimeKeepsTheStepThatItHasProvedAndCanStillShowIt() {
        RepairTrials trials = whoseBuildsThrow(new NotJudged(Text.literal("No time")));
        PlayedGames usedUp = new PlayedGames(scenario -> {
            throw new NotJudged(Text.literal("No time"));
        });
        PlayedGames shown = usedUp.sharedWith(new Recordings((printed, script, typed) -> printed)::of);
        Repair harmless = new Repair(new Version(List.of(), usedUp, shown, new Suspects(List.of())), trials);
        Damage worse = Damage.NONE.and(List.of(CheckId.EXAMPLES));
        Repair harmful = new Repair(new Version(List.of(), usedUp, shown, new Suspects(List.of()), Damage.NONE,
                () -> worse, Supplier::get), trials);

        Cause cause = trials.prove("fault", (start, allowed) -> Optional.of(harmful).filter(allowed)
                .or(() -> Optional.of(harmless).filter(allowed)
                        .flatMap(step -> trials.versionOf(List.of())).map(next -> start))).orElseThrow();

        assertThat(cause.patch).isPresent();
        assertThat(cause.replay(shown.play(PlainGames.WIN))).isPresent();
    }

    @Test
    void aBugInATrialFailsTheTestThatMeetsIt() {
        RepairTrials trials = whoseBuildsThrow(new IndexOutOfBoundsException());

        assertThatThrownBy(() -> trials.prove("first", (start, allowed) -> trials.versionOf(List.of()).map(v -> start)))
                .isInstanceOf(AssertionError.class).hasCauseInstanceOf(IndexOutOfBoundsException.class);
    }

    @Test
    void aUserNeverMeetsIt() throws Exception {
        URL[] classPath = Stream.of(System.getProperty("java.class.path").split(File.pathSeparator))
                .map(RepairTrialsTest::urlOf).toArray(URL[]::new);
        try (URLClassLoader asForAUser = new URLClassLoader(classPath, ClassLoader.getPlatformClassLoader())) {
            asForAUser.setDefaultAssertionStatus(false);
            Method tried = asForAUser.loadClass(RepairTrials.class.getName())
                    .getDeclaredMethod("tried", Supplier.class);
            tried.setAccessible(true);
            Supplier<Optional<String>> bug = () -> Optional.of(List.<String>of().get(0));

            assertThat(tried.invoke(null, bug)).isEqualTo(Optional.empty());
        }
    }

    private static URL urlOf(String entry) {
        try {
            return new File(entry).toURI().toURL();
        } catch (MalformedURLException cause) {
            throw new IllegalStateException(cause);
        }
    }

    private static RepairTrials whoseBuildsThrow(RuntimeException thrown) {
        return new RepairTrials(Optional.of(new VersionBuilder() {
            @Override
            public Version original() {
                return new Version(List.of(), null, null, new Suspects(List.of()));
            }

            @Override
            public Optional<Version> build(List<SourceFile> files) {
                throw thrown;
            }
        }));
    }
}
