package bridge.check.solution;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Where one solution's classes go, and what each compilation and each run sees, in the order of the course's build. */
public final class ClassPaths {

    public final Path mainClasses;

    private final Libraries libraries;

    public ClassPaths(Libraries libraries, Path mainClasses) {
        this.libraries = libraries;
        this.mainClasses = mainClasses;
    }

    public List<Path> toCompileMain(List<SourceFile> sources) {
        return libraries.classPathFor(sources);
    }

    public List<Path> toCompileAgainstMain(List<SourceFile> sources) {
        return libraries.classPathFor(sources, List.of(mainClasses));
    }

    public List<Path> toCompileCourseTests(List<SourceFile> sources) {
        List<Path> classPath = toCompileAgainstMain(sources);
        classPath.addAll(libraries.jarsOf(Tool.TEST_API));
        return classPath;
    }

    public List<Path> toPlay(List<SourceFile> sources) {
        List<Path> classPath = libraries.classPathFor(sources, beforeMain(List.of()));
        if (Libraries.needMockito(sources)) {
            classPath.addAll(libraries.jarsOf(Tool.BYTE_BUDDY));
        }
        return classPath;
    }

    /** The test libraries are missing here, because the JVM that runs tests has them itself. */
    public List<Path> toTest(Path testClasses, List<Path> standIns) {
        List<Path> first = new ArrayList<>(List.of(testClasses, ProjectCopy.TEST_RESOURCES));
        first.addAll(standIns);
        return libraries.classPathFor(List.of(), beforeMain(first));
    }

    private List<Path> beforeMain(List<Path> first) {
        List<Path> own = new ArrayList<>(first);
        own.addAll(List.of(mainClasses, ProjectCopy.MAIN_RESOURCES));
        return own;
    }
}
