package bridge.check.source;

import bridge.check.result.Check;
import bridge.check.result.Finding;
import bridge.check.result.Findings;
import bridge.check.result.Location;
import bridge.check.result.Result;
import bridge.check.run.Definition;
import bridge.text.Text;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The course runs the pull request's last commit, so that must hold the whole solution and the template's build. */
final class SubmissionCheck extends Definition<Submission> {

    static final List<String> OF_TEMPLATE = List.of("build.gradle", "settings.gradle", "gradle.properties", "gradlew",
            "gradlew.bat", "gradle/wrapper/gradle-wrapper.jar", "gradle/wrapper/gradle-wrapper.properties",
            "src/test/java/bridge/ApplicationTest.java");

    private static final Pattern SOURCE = Pattern.compile("src/(main|test)/(java/(.*/)?[^./][^/]*\\.java"
            + "|resources/(.*/)?(?!Thumbs\\.db$)[^./][^/]*(?<!~))");
    private static final String IGNORED_STATUS = "!!";
    private static final Text RULE = new Text(
            "The course runs the pull request's last commit, with the template's Gradle files and ApplicationTest.",
            "채점은 Pull Request의 마지막 커밋으로 하며, 템플릿의 Gradle 파일과 ApplicationTest가 있어야 합니다.");
    private static final Text BROKEN = new Text(
            "The course would not get all of this solution",
            "이대로 제출하면 빠지는 파일이 있습니다");
    private static final Text MISSING = new Text("missing: restore it from the template", "없음: 템플릿에서 되살려주세요");
    private static final Text IGNORED = new Text("ignored by git: fix .gitignore", "git이 무시함: .gitignore를 고쳐주세요");
    private static final Text UNTRACKED = new Text("not in git: add and commit it", "git에 없음: add한 뒤 커밋해주세요");
    private static final Text CHANGED = new Text("changed since the last commit", "마지막 커밋 이후에 바뀜");

    SubmissionCheck() {
        super(Check.SUBMISSION, RULE, List.of());
    }

    // Work in progress is uncommitted as a matter of course.
    @Override
    protected Finding judge(Submission submission) {
        List<Location> places = new ArrayList<>(missing(submission.folder));
        places.addAll(withStatus(submission, IGNORED_STATUS::equals));
        List<Location> uncommitted = withStatus(submission, Predicate.not(IGNORED_STATUS::equals));
        if (submission.findings.meetTheAssignment()) {
            places.addAll(uncommitted);
        }
        if (places.isEmpty() && !uncommitted.isEmpty()) {
            return skipUntilRequiredPass(submission.findings);
        }
        return failAt(places, BROKEN);
    }

    private static Finding skipUntilRequiredPass(Findings findings) {
        return findings.with(Result.FAIL, true).stream().findFirst().map(Finding::skipUntil)
                .orElseGet(() -> findings.of(findings.with(Result.SKIPPED, true).get(0)));
    }

    private static List<Location> missing(Path folder) {
        if (!Files.exists(folder.resolve("build.gradle"))) {
            return List.of();
        }
        return OF_TEMPLATE.stream().filter(file -> !Files.exists(folder.resolve(file)))
                .map(file -> new Location(file, 1, MISSING)).collect(Collectors.toList());
    }

    private static List<Location> withStatus(Submission submission, Predicate<String> wanted) {
        return submission.statusOfFile.entrySet().stream()
                .filter(entry -> wanted.test(entry.getValue()) && matters(entry.getKey(), submission.folder))
                .map(entry -> new Location(entry.getKey(), 1, noteFor(entry.getValue())))
                .collect(Collectors.toList());
    }

    // A file of the template that is gone has been named as missing.
    private static boolean matters(String file, Path folder) {
        if (OF_TEMPLATE.contains(file) && Files.exists(folder.resolve("build.gradle"))) {
            return Files.exists(folder.resolve(file));
        }
        return SOURCE.matcher(file).matches();
    }

    private static Text noteFor(String status) {
        if (status.equals(IGNORED_STATUS)) {
            return IGNORED;
        }
        if (status.equals("??")) {
            return UNTRACKED;
        }
        return CHANGED;
    }
}
