package bridge.check.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.text.Failure;
import bridge.text.Text;
import bridge.text.Visible;
import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.zip.CRC32;

/**
 * The folder of {@code --output}. A page ends in a mark that fits its name and its text, so a file is the checker's
 * own only while it is exactly as it was written. No other file is touched.
 */
final class PageFolder {

    private static final Text UNWRITABLE = new Text(
            "Cannot write to the folder '{0}' of --output. Give another, or check its permissions and the free space.",
            "--output에 지정한 폴더에 쓸 수 없습니다: '{0}'. 다른 폴더를 지정하거나 권한과 남은 공간을 확인해주세요.");
    private static final Pattern FORBIDDEN = Pattern.compile("[<>:\"/\\\\|?*\\p{C}]|^[. ]|[. ]$");
    private static final Pattern RESERVED = Pattern.compile("(?i)^(?=(CON|PRN|AUX|NUL|(COM|LPT)[\\d¹²³]) *(\\.|$))");
    private static final int LONGEST_NAME = 60;
    private static final long LARGEST_PAGE = 50_000_000;

    private final String given;
    private final Path folder;
    /** The pages of the last run that have not been written again. */
    private final Set<Path> outdated = ConcurrentHashMap.newKeySet();
    /** In lower case, which is how Windows and macOS compare names. */
    private final Set<String> taken = new HashSet<>();

    /** Throws a {@link Failure} if nothing can be written there. */
    PageFolder(String given) {
        this.given = given;
        try {
            this.folder = Files.createDirectories(new File(given).getCanonicalFile().toPath());
            Files.delete(Files.createTempFile(folder, ".", null));
            sortTheFiles();
        } catch (IOException | InvalidPathException cause) {
            throw new Failure(UNWRITABLE.with(Visible.of(given)));
        }
    }

    /** Returns the name of a file that is free on every system. */
    String reserve(String name) {
        String stem = name.codePoints().limit(LONGEST_NAME).mapToObj(Character::toString).collect(Collectors.joining());
        String safe = RESERVED.matcher(FORBIDDEN.matcher(stem).replaceAll("_")).replaceFirst("_")
                .replaceFirst("^$", "_");
        String file = safe + ".md";
        for (int number = 2; !taken.add(keyOf(file)); number++) {
            file = safe + "-" + number + ".md";
        }
        return file;
    }

    void write(String name, String text) {
        try {
            Path file = folder.resolve(name);
            removeOutdated(old -> keyOf(old.getFileName().toString()).equals(keyOf(name)));
            Files.write(file, (text + markOf(name, text)).getBytes(UTF_8), StandardOpenOption.CREATE_NEW);
        } catch (IOException | InvalidPathException cause) {
            throw new Failure(UNWRITABLE.with(Visible.of(given)));
        }
    }

    void removeOutdated(Predicate<Path> which) {
        outdated.removeIf(old -> which.test(old) && old.toFile().delete());
    }

    String pathOf(String name) {
        return new File(given, name).getPath();
    }

    private void sortTheFiles() throws IOException {
        try (DirectoryStream<Path> files = Files.newDirectoryStream(folder)) {
            files.forEach(this::sort);
        }
    }

    private void sort(Path file) {
        if (isOwn(file)) {
            outdated.add(file);
            return;
        }
        taken.add(keyOf(file.getFileName().toString()));
    }

    private static boolean isOwn(Path file) {
        try {
            return file.toString().endsWith(".md") && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                    && Files.size(file) < LARGEST_PAGE
                    && endsInItsMark(file.getFileName().toString(), Files.readString(file));
        } catch (IOException unreadable) {
            return false;
        }
    }

    private static boolean endsInItsMark(String name, String text) {
        int start = Math.max(0, text.lastIndexOf("\n<!--"));
        return text.substring(start).equals(markOf(name, text.substring(0, start)));
    }

    private static String markOf(String name, String text) {
        CRC32 sum = new CRC32();
        sum.update((keyOf(name) + text).getBytes(UTF_8));
        return "\n<!-- bridge-game check " + Long.toHexString(sum.getValue()) + " -->\n";
    }

    private static String keyOf(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC).toLowerCase(Locale.ROOT);
    }
}
