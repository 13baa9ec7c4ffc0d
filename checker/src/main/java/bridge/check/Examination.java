package bridge.check;

import bridge.check.causes.Damage;
import bridge.check.causes.RepairTrials;
import bridge.check.causes.Version;
import bridge.check.causes.VersionBuilder;
import bridge.check.checks.tests.TestDamage;
import bridge.check.checks.tests.TestRuns;
import bridge.check.explanation.CourseTestDiagnosis;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.finding.Findings;
import bridge.check.games.PlayedGames;
import bridge.check.games.TimeBudget;
import bridge.check.judging.NotJudged;
import bridge.check.judging.Runner;
import bridge.check.mistakes.Suspects;
import bridge.check.process.Background;
import bridge.check.solution.SourceFile;
import bridge.text.Text;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Plays and tests one build, with its maps and sets of open order in one order, and builds the repairs to try. */
final class Examination implements VersionBuilder {

    private static final Text TOO_MUCH = new Text("Too much to try repairs on", "수정을 시도하기에는 너무 큽니다");
    private static final int LONGEST_FILE = 100_000;

    private final Build build;
    private final SolutionTools tools;
    private final boolean reversed;
    private final PlayedGames games;
    private final Findings findings;
    private final TestRuns tests;
    private final TimeBudget timeForRepairs;
    private Findings withoutCauses;
    private int repairs;

    Examination(Build build, SolutionTools tools, boolean reversed) {
        this.build = build;
        this.tools = tools;
        this.reversed = reversed;
        this.games = build.games(new TimeBudget(tools.limits.games), reversed);
        this.findings = build.main.findings.copy();
        this.tests = new TestRuns(tools.tests, findings);
        this.timeForRepairs = new TimeBudget(tools.limits.games);
    }

    Findings judge() {
        GameEvidence evidence =
                new GameEvidence(games, build.sources, build.main, findings, new RepairTrials(Optional.of(this)));
        try (tests) {
            if (findings.passed(CheckId.COMPILES)) {
                tests.start(() -> build.courseTests(reversed), () -> build.ownTests(reversed));
                tests.diagnosis = new CourseTestDiagnosis(evidence);
                tests.diagnosis.actOut();
            }
            return new Runner(findings).add(Checks.ofGames(), evidence).add(Checks.ofTests(), tests).judge();
        }
    }

    // A passing solution does not pay for the search for suspects.
    @Override
    public Version original() {
        Damage none = new Damage(List.of(), List.of());
        return new Version(build.sources, games, new Suspects(compile(build.sources).main.suspects), none, () -> none);
    }

    @Override
    public Optional<Version> build(List<SourceFile> files) {
        return Optional.of(compile(files)).filter(repaired -> repaired.main.findings.passed(CheckId.COMPILES))
                .map(repaired -> {
                    PlayedGames played = repaired.games(timeForRepairs, reversed);
                    Damage inSource = new Damage(brokenIn(build.main.findings, repaired.main.findings), List.of());
                    return new Version(files, played, new Suspects(repaired.main.suspects), inSource,
                            () -> damageOf(repaired, played));
                });
    }

    private Build compile(List<SourceFile> files) {
        if (repairs++ > tools.limits.repairs || files.stream().anyMatch(file -> file.text.length() > LONGEST_FILE)) {
            throw new NotJudged(TOO_MUCH);
        }
        return new Build(files, CompileTask.Subject.MAIN_TO_REPAIR, tools);
    }

    // The tests run beside the games, as they do for the solution itself.
    private Damage damageOf(Build repaired, PlayedGames played) {
        CompletableFuture<Damage> inTests = Background.supply(
                () -> TestDamage.of(tests, () -> repaired.courseTests(reversed), () -> repaired.ownTests(reversed)));
        if (withoutCauses == null) {
            withoutCauses = judgeGames(build, games, id -> id != CheckId.LONG_SESSION);
        }
        List<CheckId> broken = brokenIn(withoutCauses, judgeGames(repaired, played, withoutCauses::passed));
        broken.addAll(inTests.join().checks);
        return new Damage(broken, inTests.join().tests);
    }

    private static Findings judgeGames(Build judged, PlayedGames played, Predicate<CheckId> wanted) {
        Findings found = judged.main.findings.copy();
        return new Runner(found).add(
                Checks.ofGames().stream().filter(check -> wanted.test(check.id())).collect(Collectors.toList()),
                new GameEvidence(played, judged.sources, judged.main, found, new RepairTrials(Optional.empty())))
                .judge();
    }

    // No loop that asks again is short by the strictest count once it has two catches.
    private static List<CheckId> brokenIn(Findings before, Findings after) {
        return Stream.of(CheckId.values()).filter(id -> id != CheckId.STRICT_COUNTS)
                .filter(id -> before.passed(id) && !after.passed(id)).collect(Collectors.toList());
    }
}
