package bridge.check;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;

/** A small correct solution in one file, and edits that make it faulty or unusual. */
public final class Solution {

    public static final String FILE = "src/main/java/bridge/Application.java";
    static final String TEST = testClass("GameTest", "assertThat(List.of(1)).isNotEmpty();");

    private final String text;

    private Solution(String text) {
        this.text = text;
    }

    public static Solution correct() {
        try (InputStream file = Solution.class.getResourceAsStream("/bridge/check/solution.txt")) {
            return new Solution(new String(file.readAllBytes(), UTF_8));
        } catch (IOException cause) {
            throw new UncheckedIOException(cause);
        }
    }

    public Solution with(String original, String replacement) {
        assertThat(text).contains(original);
        return new Solution(text.replace(original, replacement));
    }

    public Solution withMember(String member) {
        return with("// more of Application", member + "\n// more of Application");
    }

    public Solution withImport(String name) {
        return with("import java.util.*;", "import java.util.*;\nimport " + name + ";");
    }

    /** Runs a statement at the first move. */
    public Solution onMove(String statement) {
        return with("moves.add(side);", statement + "\nmoves.add(side);");
    }

    public long lineOf(String fragment) {
        return text.substring(0, text.indexOf(fragment) + 1).lines().count();
    }

    public String text() {
        return text;
    }

    public Path saveIn(Path folder) throws IOException {
        return saveIn(folder, UTF_8);
    }

    public Path saveIn(Path folder, Charset charset) throws IOException {
        Files.createDirectories(folder.resolve(FILE).getParent());
        Files.writeString(folder.resolve(FILE), text, charset);
        write(folder.resolve("docs/README.md"), "- Cross a bridge");
        write(folder.resolve("src/test/java/bridge/GameTest.java"),
                TEST);
        return folder;
    }

    /** Saves a class and those after it in a file of that name. The lines before it stay where they are. */
    public Path saveApartIn(Path folder, String className) throws IOException {
        int start = text.indexOf("class " + className);
        write(folder.resolve(FILE).resolveSibling(className + ".java"),
                text.substring(0, text.indexOf("//")) + text.substring(start));
        return new Solution(text.substring(0, start)).saveIn(folder);
    }

    /** Returns a class with one test, {@code runs}, whose statements start on line 5. */
    public static String testClass(String name, String statements) {
        return "package bridge;\nimport static org.assertj.core.api.Assertions.*;\nimport java.util.*;\n"
                + "class " + name + " { @org.junit.jupiter.api.Test void runs() throws Exception {\n"
                + statements + "\n} }\n";
    }

    public static void write(Path file, String content) throws IOException {
        Files.createDirectories(file.getParent());
        Files.writeString(file, content);
    }
}
