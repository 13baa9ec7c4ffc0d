package bridge.check.solution;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Replaces files of a solution: all of them, or else none as far as they can be put back. */
final class FileReplacement {
    private static final String DRAFT = ".bridge-game.draft-";

    /** The files that have their new text. All paths count from the solution's folder. */
    final List<Path> replaced = new ArrayList<>();
    private final Path folder;
    private final Renaming renaming;

    FileReplacement(Path folder, Renaming renaming) {
        this.folder = folder;
        this.renaming = renaming;
    }

    /** It replaces the files of the first map. Both texts of each are written first, so that only renames are left. */
    void replace(Map<Path, byte[]> before, Map<Path, byte[]> after) throws IOException {
        List<Path> files = List.copyOf(before.keySet());
        try {
            for (int at = 0; at < files.size(); at++) {
                Draft.write(draft("old", at), before.get(files.get(at)), folder.resolve(files.get(at)));
                Draft.write(draft("new", at), after.get(files.get(at)), folder.resolve(files.get(at)));
            }
            renameAll(files);
        } finally {
            clearDrafts();
        }
    }

    void clearDrafts() {
        Stream.ofNullable(folder.resolve(SourceFolder.SOURCES).toFile().listFiles()).flatMap(Stream::of)
                .filter(file -> file.getName().startsWith(DRAFT)).map(File::toPath).forEach(Draft::discard);
    }

    private void renameAll(List<Path> files) throws IOException {
        try {
            for (Path file : files) {
                renaming.rename(draft("new", replaced.size()), folder.resolve(file));
                replaced.add(file);
            }
        } catch (IOException cause) {
            replaced.removeIf(file -> isPutBack(draft("old", files.indexOf(file)), file));
            throw cause;
        }
    }

    private boolean isPutBack(Path draft, Path file) {
        try {
            renaming.rename(draft, folder.resolve(file));
            return true;
        } catch (IOException stuck) {
            return false;
        }
    }

    private Path draft(String side, int number) {
        return folder.resolve(SourceFolder.SOURCES).resolve(DRAFT + side + number);
    }

    @FunctionalInterface
    interface Renaming {
        void rename(Path draft, Path file) throws IOException;
    }
}
