package bridge.cli;

import java.io.File;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;

/** Undoes what java.exe, or a shell, makes of {@code --classpath lib/*}: one argument for each entry of lib. */
final class ExpandedWildcard {

    private ExpandedWildcard() {
    }

    /** Takes the other entries from the arguments that follow, and returns the class path that was meant. */
    static String rejoin(String first, Deque<String> rest) {
        List<String> entries = new ArrayList<>(List.of(first));
        while (!rest.isEmpty() && isBeside(new File(first), new File(rest.peek()))) {
            entries.add(rest.remove());
        }
        if (entries.size() > 1) {
            entries.removeIf(entry -> !isJar(entry) && new File(entry).isFile());
        }
        return String.join(File.pathSeparator, entries);
    }

    // A solution that happens to lie beside a jar is no entry.
    private static boolean isBeside(File first, File next) {
        return next.exists() && Objects.equals(first.getParent(), next.getParent())
                && (next.isFile() || next.getParent() != null && !new File(next, "src").exists());
    }

    private static boolean isJar(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".jar");
    }
}
