package bridge.check.solution;

import java.io.File;
import java.text.Normalizer;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One row of a report: a folder to check, and the name of the learner's folder that it lies in. */
public final class LearnerFolder {

    /** It starts as the user wrote it. */
    public final String path;
    /** The name, and then those of the folders above, which tell two of one name apart. */
    public final List<String> names;

    LearnerFolder(String path, File learners) {
        this.path = path;
        this.names = Stream.iterate(canonical(learners), Objects::nonNull, File::getParentFile).limit(2)
                .map(folder -> Normalizer.normalize(folder.getName(), Normalizer.Form.NFC))
                .collect(Collectors.toList());
    }

    private static File canonical(File folder) {
        return new File(folder.getAbsoluteFile().toURI().normalize());
    }
}
