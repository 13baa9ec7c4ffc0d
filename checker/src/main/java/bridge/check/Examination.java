package bridge.check;

import bridge.check.causes.RepairTrials;
import bridge.check.checks.tests.TestRuns;
import bridge.check.explanation.CourseTestDiagnosis;
import bridge.check.explanation.GameEvidence;
import bridge.check.finding.CheckId;
import bridge.check.finding.Findings;
import bridge.check.games.PlayedGames;
import bridge.check.games.TimeBudget;
import bridge.check.judging.Runner;
import bridge.check.solution.SolutionFiles;
import java.nio.file.Path;
import java.util.Optional;

/** Plays and tests one build, with its maps and sets of open order in one order. */
final class Examination {
    private final Build build;
    private final boolean reversed;
    private final TimeBudget timeForGames;
    private final PlayedGames games;
    private final TestRuns tests;
    private final SolutionTools tools;
    private final Findings findings;

    Examination(Build build, SolutionTools tools, boolean reversed) {
        this.build = build;
        this.tools = tools;
        this.reversed = reversed;
        this.timeForGames = new TimeBudget(tools.limits.games);
        this.games = new PlayedGames(build.session(timeForGames, reversed));
        this.findings = build.main.findings.copy();
        this.tests = new TestRuns(tools.tests, new SolutionFiles(Path.of(build.sources.get(0).folder)), findings);
    }

    Findings judge() {
        GameEvidence evidence = new GameEvidence(games, build.sources, build.main, findings,
                new RepairTrials(Optional.of(new RepairedBuilds(build, games, timeForGames, tests, reversed, tools))));
        try {
            startTests(evidence);
            return new Runner(findings).add(tools.limits.allowedOf(Checks.ofGames()), evidence)
                    .add(tools.limits.allowedOf(Checks.ofTests()), tests).judge();
        } finally {
            tests.awaitTheEnd();
        }
    }

    private void startTests(GameEvidence evidence) {
        if (findings.passed(CheckId.COMPILES)) {
            tests.start(() -> build.courseTests(reversed), () -> build.ownTests(reversed));
            tests.diagnosis = new CourseTestDiagnosis(evidence);
            tests.diagnosis.actOut();
        }
    }
}
