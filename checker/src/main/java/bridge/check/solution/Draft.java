package bridge.check.solution;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;

/** The next text of a file. It is written whole under another name, so that one rename replaces the file. */
public final class Draft {
    private Draft() {
    }

    /** The draft gets the permissions and the owner of the model, if that exists. */
    public static void write(Path draft, byte[] bytes, Path model) throws IOException {
        discard(draft);
        if (Files.exists(model)) {
            Files.copy(model, draft, StandardCopyOption.COPY_ATTRIBUTES);
        }
        boolean wasReadOnly = !Files.isWritable(draft) && draft.toFile().setWritable(true);
        Files.write(draft, bytes, CREATE, TRUNCATE_EXISTING, SYNC, LinkOption.NOFOLLOW_LINKS);
        if (wasReadOnly) {
            draft.toFile().setWritable(false);
        }
    }

    /** A draft that could not be renamed may be read-only like its model, and Windows deletes no such file. */
    public static void discard(Path draft) {
        if (Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)) {
            draft.toFile().setWritable(true);
        }
        draft.toFile().delete();
    }
}
