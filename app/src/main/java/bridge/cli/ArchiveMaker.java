package bridge.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import bridge.check.process.ClassArchive;
import bridge.check.process.Jdk;
import bridge.check.process.Workspace;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;

/** Makes the launchers' class-data archives, for its own class path. One that cannot be made is left empty. */
final class ArchiveMaker {

    static final String CLASS_PATH = System.getProperty("java.class.path");
    private static final String GAME = "game";

    private final Path folder;
    private final Path drafts;
    private final Rehearsal rehearsal;

    private ArchiveMaker(Path folder, Path drafts, Rehearsal rehearsal) {
        this.drafts = drafts;
        this.folder = folder;
        this.rehearsal = rehearsal;
    }

    /** The arguments are the archives' folder, and {@code game} or {@code check}. */
    public static void main(String[] args) throws IOException {
        Path folder = Files.createDirectories(Path.of(args[0]));
        try (Workspace workspace = new Workspace(); Workspace beside = new Workspace(folder)) {
            new ArchiveMaker(folder, beside.newFolder(), new Rehearsal(workspace, args[1])).makeFor(args[1]);
        }
    }

    // The launchers take the command's own archive as the sign that all is done, so that one comes last.
    private void makeFor(String command) throws IOException {
        rehearse(command);
        make(command, Jdk.RUNNING);
    }

    private void rehearse(String command) throws IOException {
        if (command.equals(GAME)) {
            rehearsal.playGames();
            return;
        }
        rehearsal.checkASolution();
        Jdk ofTests = Jdk.forTests();
        if (ofTests != Jdk.RUNNING) {
            make(new ClassArchive(ofTests).name(), ofTests);
        }
    }

    // Another first run may be at work too, so each file comes into place whole.
    private void make(String name, Jdk jdk) throws IOException {
        Path classes = Files.write(drafts.resolve(name + ".classes"), rehearsal.classesFor(name), ISO_8859_1);
        Path archive = drafts.resolve(name + ".jsa");
        if (!succeeds(jdk, archive, "-Xshare:dump", "-XX:SharedClassListFile=" + classes)
                || !succeeds(jdk, archive, "-Xshare:on", "-version")) {
            Files.write(writable(archive), new byte[0]);
        }
        Files.move(classes, folder.resolve(name + ".classes"), StandardCopyOption.ATOMIC_MOVE);
        Files.move(writable(archive), folder.resolve(name + ".jsa"), StandardCopyOption.ATOMIC_MOVE);
    }

    // Java makes an archive read-only, and Windows would then refuse to replace or delete it.
    private static Path writable(Path archive) {
        archive.toFile().setWritable(true);
        return archive;
    }

    private static boolean succeeds(Jdk jdk, Path archive, String... options) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(jdk.java().toString(), "-XX:SharedArchiveFile=" + archive, "-cp", CLASS_PATH));
        command.addAll(List.of(options));
        return new ProcessBuilder(command).inheritIO().start().onExit().join().exitValue() == 0;
    }
}
