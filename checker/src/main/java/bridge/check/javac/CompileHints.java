package bridge.check.javac;

import bridge.check.finding.Location;
import bridge.text.Text;
import java.io.IOException;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Says what to do about compile errors, where their codes and the source show that for certain. */
public final class CompileHints {
    public static final Text FIRST_ERROR = new Text(
            "Correct the compiler's first error, and check again. Later errors often only follow from the first.",
            "첫 번째 컴파일 오류부터 고치고 다시 검사해주세요. 뒤의 오류는 앞의 오류 때문에 생긴 경우가 많습니다.");

    private static final int MOST_UNKNOWN_NAMES = 30;
    private static final int MOST_HINTS = 6;

    private final CompiledSource source;

    private CompileHints(CompiledSource source) {
        this.source = source;
    }

    static List<Text> of(CompiledSource failed) {
        CompileHints hints = new CompileHints(failed);
        List<Text> found = failed.compilation.found.stream()
                .flatMap(error -> CompileHint.of(new Misfit(error, failed)).stream())
                .distinct().limit(MOST_HINTS).collect(Collectors.toList());
        if (!found.contains(CompileHint.NEWER_JAVA.text) && hints.compilesFurtherForNewestJava()) {
            found.remove(CompileHint.STALE_TEST.text);
            found.add(0, CompileHint.NEWER_JAVA.text);
        }
        return found;
    }

    // It is a flood of unknown names that makes javac slow, and newer syntax causes none.
    private boolean compilesFurtherForNewestJava() {
        Compilation failed = source.compilation;
        if (Runtime.version().feature() == 11
                || failed.found.stream().filter(error -> error.is(CompileError.UNKNOWN))
                        .count() >= MOST_UNKNOWN_NAMES) {
            return false;
        }
        Set<String> before = linesOf(failed.errors());
        Set<String> after = linesOf(errorsForNewestJava(failed));
        return before.containsAll(after) && after.size() < before.size();
    }

    private static List<Location> errorsForNewestJava(Compilation failed) {
        try (Compilation newer = failed.forNewestJava()) {
            newer.generate();
            return newer.errors();
        } catch (IOException | IllegalStateException noSecondOpinion) {
            return failed.errors();
        }
    }

    private static Set<String> linesOf(List<Location> errors) {
        return errors.stream().map(Location::fileAndLine).collect(Collectors.toSet());
    }
}
