package bridge.check.causes;

import bridge.check.judging.NotJudged;
import bridge.check.solution.SourceFile;
import java.util.List;
import java.util.Optional;

/** Compiles versions of one solution. Both methods throw {@link NotJudged} once the trials have no time left. */
public interface VersionBuilder {

    Version original();

    /** Returns nothing if the files do not compile, or if a name in them has come to mean another variable. */
    Optional<Version> build(List<SourceFile> files);
}
