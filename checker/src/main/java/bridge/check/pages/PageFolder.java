package bridge.check.pages;

import bridge.check.solution.Draft;
import bridge.check.solution.Names;
import bridge.check.solution.Place;
import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The folder of {@code --output}, which one run at a time may use. It replaces a file in one step. */
final class PageFolder implements AutoCloseable {
    static final String DRAFT = ".bridge-game.draft";
    private static final String LOCK = ".bridge-game.lock";
    private static final Text IN_USE = new Text(
            "Another check is writing to the folder '{0}' of --output. Run again when it has finished.",
            "다른 검사가 --output 폴더 '{0}'에 쓰고 있습니다. 그 검사가 끝난 뒤 다시 실행해주세요.");

    private static final Text UNWRITABLE = new Text(
            "Cannot write to the folder '{0}' of --output. Give another, or check its permissions and the free space.",
            "--output에 지정한 폴더에 쓸 수 없습니다: '{0}'. 다른 폴더를 지정하거나 권한과 남은 공간을 확인해주세요.");
    private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"/\\\\|?*\\p{C}]|^[. ]|[. ]$");
    private static final Pattern RESERVED = Pattern.compile("(?i)^(?=(CON|PRN|AUX|NUL|(COM|LPT)[\\d¹²³]) *(\\.|$))");
    private static final int LONGEST_NAME = 60;
    private static final long LARGEST_PAGE = 50_000_000;

    private final String given;
    private final Path folder;
    private final FileChannel lock;
    private final Set<String> taken = new HashSet<>();

    /** Throws a {@link Failure} if nothing can be written there now. */
    PageFolder(String given) {
        this.given = given;
        try {
            this.folder = Files.createDirectories(new File(given).getCanonicalFile().toPath());
            this.lock = FileChannel.open(folder.resolve(LOCK), StandardOpenOption.CREATE, StandardOpenOption.WRITE,
                    LinkOption.NOFOLLOW_LINKS);
            takeTheLock();
        } catch (IOException | InvalidPathException cause) {
            throw unwritable();
        }
        names().map(Names::keyOf).forEach(taken::add);
    }

    /** Returns a name as every system allows it for a file. */
    static String stemOf(String name) {
        String stem = name.codePoints().limit(LONGEST_NAME).mapToObj(Character::toString).collect(Collectors.joining());
        return RESERVED.matcher(FORBIDDEN.matcher(stem).replaceAll("_")).replaceFirst("_").replaceFirst("^$", "_");
    }

    /** Returns the name of a file that is free, or of one that is locked and may well be the wanted page. */
    String reserve(String stem) {
        String file = stem + ".md";
        for (int number = 2; (!taken.add(Names.keyOf(file)) || has(file)) && !cannotRead(file); number++) {
            file = stem + "-" + number + ".md";
        }
        return file;
    }

    /** Returns the checker's files, in the order of their names. */
    Stream<PageFile> files() {
        return names().filter(name -> name.endsWith(".md")).flatMap(name -> read(name).stream());
    }

    Optional<PageFile> read(String name) {
        try {
            Path file = folder.resolve(name);
            if (!Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS) || Files.size(file) > LARGEST_PAGE) {
                return Optional.empty();
            }
            return PageFile.of(name, Files.readAllBytes(file));
        } catch (IOException | InvalidPathException unreadable) {
            return Optional.empty();
        }
    }

    boolean has(String name) {
        return new File(folder.toFile(), name).exists();
    }

    /** The file gets the permissions of the model, if that exists. One that cannot be read is never replaced. */
    synchronized Optional<PageFile> write(String name, byte[] bytes, String model) throws IOException {
        if (cannotRead(name)) {
            throw new AccessDeniedException(name);
        }
        Draft.write(folder.resolve(DRAFT), bytes, folder.resolve(model));
        Files.move(folder.resolve(DRAFT), folder.resolve(name), StandardCopyOption.ATOMIC_MOVE);
        return PageFile.of(name, bytes);
    }

    void delete(String name) throws IOException {
        Files.deleteIfExists(folder.resolve(name));
    }

    /** For a file that this run has written. */
    void discard(String name) {
        Draft.discard(folder.resolve(name));
    }

    boolean cannotRead(String name) {
        File file = new File(folder.toFile(), name);
        try (InputStream in = new FileInputStream(file)) {
            in.read();
            return false;
        } catch (IOException unreadable) {
            return file.isFile();
        }
    }

    String pathOf(String name) {
        return Visible.of(new File(given, name).getPath());
    }

    Place place() {
        return Place.of(folder.toFile());
    }

    @Override
    public synchronized void close() {
        try (lock) {
            Stream.of(DRAFT, LOCK).forEach(this::discard);
        } catch (IOException cause) {
            throw unwritable();
        }
    }

    // The system drops the lock of a run that dies, so a file that it leaves behind stops nobody.
    private void takeTheLock() throws IOException {
        if (lock.tryLock() == null || !has(LOCK)) {
            lock.close();
            throw new Failure(IN_USE.with(Visible.of(given)));
        }
        Runtime.getRuntime().addShutdownHook(new Thread(this::closeIfOpen));
    }

    private synchronized void closeIfOpen() {
        if (lock.isOpen()) {
            close();
        }
    }

    private Stream<String> names() {
        return Stream.ofNullable(folder.toFile().list()).flatMap(Stream::of).sorted();
    }

    private Failure unwritable() {
        return new Failure(UNWRITABLE.with(Visible.of(given)));
    }
}
