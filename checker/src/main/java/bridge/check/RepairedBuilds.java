package bridge.check;

import bridge.check.causes.Damage;
import bridge.check.causes.RepairTrials;
import bridge.check.causes.Version;
import bridge.check.causes.VersionBuilder;
import bridge.check.checks.tests.TestDamage;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.finding.Findings;
import bridge.check.games.PlayedGames;
import bridge.check.games.TimeBudget;
import bridge.check.judging.NotJudged;
import bridge.check.judging.Runner;
import bridge.check.mistakes.Suspect;
import bridge.check.mistakes.Suspects;
import bridge.check.process.Background;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Builds the repairs of an examined solution, and finds what each of them breaks. */
final class RepairedBuilds implements VersionBuilder {
    private static final Text TOO_MUCH = new Text("Too much to try repairs on", "수정을 시도하기에는 너무 큽니다");
    private static final int LONGEST_FILE = 100_000;

    private final Examination examined;
    private final SolutionTools tools;
    private final TimeBudget time;
    private Findings withoutCauses;
    private int compilations;

    RepairedBuilds(Examination examined, SolutionTools tools) {
        this.examined = examined;
        this.tools = tools;
        this.time = new TimeBudget(tools.limits.games);
    }

    // Writing the classes took the syntax trees apart. They are made again, so that only a failure pays for suspects.
    @Override
    public Version original() {
        Damage none = new Damage(List.of(), List.of());
        List<SourceFile> files = examined.build.sources;
        List<Suspect> suspects = compile(files, CompileTask.Subject.SUSPECTS).main.suspects;
        return new Version(files, examined.games, new Suspects(suspects), none, () -> none);
    }

    @Override
    public Optional<Version> build(List<SourceFile> files) {
        Build repaired = compile(files, CompileTask.Subject.MAIN_TO_REPAIR);
        if (!repaired.main.findings.passed(CheckId.COMPILES)) {
            return Optional.empty();
        }
        PlayedGames played = repaired.games(time, examined.reversed);
        Damage inSource = new Damage(examined.build.main.findings.lostIn(repaired.main.findings), List.of());
        return Optional.of(new Version(files, played, new Suspects(repaired.main.suspects), inSource,
                () -> damageOf(repaired, played)));
    }

    private Build compile(List<SourceFile> files, CompileTask.Subject subject) {
        if (compilations++ > tools.limits.repairs
                || files.stream().anyMatch(file -> file.text.length() > LONGEST_FILE)) {
            throw new NotJudged(TOO_MUCH);
        }
        return new Build(files, subject, tools);
    }

    // The tests run beside the games, and must have left their JVM whatever becomes of those.
    private Damage damageOf(Build repaired, PlayedGames played) {
        CompletableFuture<Damage> inTests = Background.supply(() -> TestDamage.of(examined.tests,
                () -> repaired.courseTests(examined.reversed), () -> repaired.ownTests(examined.reversed)));
        try {
            List<CheckId> broken = brokenInGames(repaired, played);
            broken.addAll(inTests.join().checks);
            return new Damage(broken, inTests.join().tests);
        } finally {
            inTests.join();
        }
    }

    private List<CheckId> brokenInGames(Build repaired, PlayedGames played) {
        if (withoutCauses == null) {
            withoutCauses = judgeGames(examined.build, examined.games, id -> id != CheckId.LONG_SESSION
                    && tools.limits.allow(id));
        }
        return withoutCauses.lostIn(judgeGames(repaired, played, withoutCauses::passed));
    }

    private static Findings judgeGames(Build judged, PlayedGames played, Predicate<CheckId> wanted) {
        Findings found = judged.main.findings.copy();
        return new Runner(found).add(
                Checks.ofGames().stream().filter(check -> wanted.test(check.id())).collect(Collectors.toList()),
                new GameEvidence(played, judged.sources, judged.main, found, new RepairTrials(Optional.empty())))
                .judge();
    }
}
