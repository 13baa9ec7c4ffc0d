package bridge.check;

import bridge.check.causes.RepairTrials;
import bridge.check.causes.Version;
import bridge.check.causes.VersionBuilder;
import bridge.check.checks.tests.TestDamage;
import bridge.check.checks.tests.TestRuns;
import bridge.check.explanation.GameEvidence;
import bridge.check.facts.CompileResult;
import bridge.check.finding.CheckId;
import bridge.check.finding.Findings;
import bridge.check.games.PlayedGames;
import bridge.check.games.TimeBudget;
import bridge.check.games.TrialBudget;
import bridge.check.judging.NotJudged;
import bridge.check.judging.Runner;
import bridge.check.mistakes.Suspects;
import bridge.check.process.Background;
import bridge.check.proofs.Damage;
import bridge.check.proofs.StepProof;
import bridge.check.rewriting.NameBindings;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** Builds the repairs of a solution, and finds what each of them breaks. */
final class RepairedBuilds implements VersionBuilder {
    private static final Text TOO_MUCH = new Text("Too much to try repairs on", "수정을 시도하기에는 너무 큽니다");
    private static final int LONGEST_FILE = 100_000;

    private final Build solution;
    private final PlayedGames games;
    private final TimeBudget timeForGames;
    private final TestRuns tests;
    private final boolean reversed;
    private final SolutionTools tools;
    private final TrialBudget time;
    /** The solution's games, on the time of the trials, so that a proof never costs it a check. */
    private final PlayedGames forTheProof;
    private NameBindings names;
    private Findings withoutCauses;

    /** The games and the tests are those of the solution as it is, in one of the two orders. */
    RepairedBuilds(Build solution, PlayedGames games, TimeBudget timeForGames, TestRuns tests, boolean reversed,
            SolutionTools tools) {
        this.solution = solution;
        this.games = games;
        this.timeForGames = timeForGames;
        this.tests = tests;
        this.reversed = reversed;
        this.tools = tools;
        this.time = tools.timeForTrials;
        this.forTheProof = games.sharedWith(solution.session(time, reversed));
    }

    // Writing the classes took the syntax trees apart. They are made again, so that only a failure pays for suspects.
    @Override
    public Version original() {
        CompileResult compiled = compile(solution.sources, CompileTask.Subject.SUSPECTS).main;
        names = compiled.names;
        return new Version(solution.sources, forTheProof, games, new Suspects(compiled.suspects));
    }

    @Override
    public Optional<Version> build(List<SourceFile> files) {
        Build repaired = compile(files, CompileTask.Subject.MAIN_TO_REPAIR);
        if (!repaired.main.findings.passed(CheckId.COMPILES) || !names.holdIn(repaired.main.names)) {
            return Optional.empty();
        }
        return Optional.of(versionOf(repaired));
    }

    private Version versionOf(Build repaired) {
        PlayedGames played = new PlayedGames(repaired.session(time, reversed));
        Damage inSource = Damage.NONE.and(solution.main.findings.lostIn(repaired.main.findings));
        return new Version(repaired.sources, played, played.sharedWith(repaired.session(timeForGames, reversed)),
                new Suspects(repaired.main.suspects), inSource, new StepProof(forTheProof, played)::damageInReplies,
                replies -> unlessCutShort(damageOf(repaired, played, replies)));
    }

    private Build compile(List<SourceFile> files, CompileTask.Subject subject) {
        if (files.stream().anyMatch(file -> file.text.length() > LONGEST_FILE)) {
            throw new NotJudged(TOO_MUCH);
        }
        return unlessCutShort(new Build(files, subject, tools, time, time));
    }

    // What the end of the time has stopped looks like a failure, and is none.
    private <T> T unlessCutShort(T result) {
        time.left();
        return result;
    }

    // The tests run beside the games, and must have left their JVM whatever becomes of those.
    private Damage damageOf(Build repaired, PlayedGames played, Supplier<Damage> inReplies) {
        CompletableFuture<Damage> inTests = Background.supply(() -> TestDamage.of(tests,
                () -> repaired.courseTests(reversed), () -> repaired.ownTests(reversed)));
        try {
            return new StepProof(forTheProof, played).damage(inReplies, () -> lostInGames(repaired, played))
                    .andInTests(inTests.join());
        } finally {
            inTests.join();
        }
    }

    private List<CheckId> lostInGames(Build repaired, PlayedGames played) {
        if (withoutCauses == null) {
            withoutCauses = judgeGames(solution, games, id -> id != CheckId.LONG_SESSION && tools.limits.allow(id));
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
