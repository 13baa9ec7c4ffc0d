package bridge.check.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.Location;
import bridge.check.solution.SourceFile;
import bridge.check.solution.SourceFolder;
import bridge.text.Text;
import bridge.text.Visible;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** One run of the JDK's compiler, a stage at a time. */
public final class Compilation implements AutoCloseable {

    /** The course's javac sees it, but --release hides it. */
    static final String HIDDEN_PACKAGE = "jdk.swing.interop";

    private static final String HIDDEN_MODULE = "jdk.unsupported.desktop";
    public static final Text GAVE_UP = new Text(
            "The compiler gave up: it ran out of stack, or of its 1 GB. Look for huge or deeply nested code.",
            "컴파일러의 스택이나 메모리(1 GB)가 바닥났습니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");
    private static final int MOST_ERRORS_TOLD_EARLY = 10;
    private static final Pattern MISSING_PACKAGE = Pattern.compile("package (\\S+) does not exist");

    public final List<SourceFile> sources;

    private final String classPath;
    private final String output;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, UTF_8);
    private final List<CompilationUnitTree> units = new ArrayList<>();
    private final StringWriter log = new StringWriter();
    private final JavacTask task;
    private Consumer<List<Location>> errorsSoFar = errors -> { };

    public Compilation(List<SourceFile> sources, String classPath, String output) throws IOException {
        this(sources, classPath, output, 11);
    }

    // No annotation processors: they would run a library's code in the compiler.
    private Compilation(List<SourceFile> sources, String classPath, String output, int release) throws IOException {
        this.sources = sources;
        this.classPath = classPath;
        this.output = output;
        Files.createDirectories(Path.of(output));
        List<String> options = List.of("--release", String.valueOf(release), "-proc:none", "-nowarn",
                "-XDstringConcat=inline", "-implicit:none", "-sourcepath", output, "-d", output);
        List<JavaFileObject> inMemory = sources.stream().map(SourceInMemory::new).collect(Collectors.toList());
        files.setLocationFromPaths(StandardLocation.CLASS_PATH, withHiddenModule(classPath));
        this.task = (JavacTask) compiler.getTask(log, files, this::note, options, null, inMemory);
    }

    /** Errors can make javac so slow that it never ends. The listener hears of the first ones as they are found. */
    public void tellOfErrors(Consumer<List<Location>> listener) {
        errorsSoFar = listener;
    }

    /** Writes the classes of changed files over those that have been written, unless they do not compile. */
    void overwriteWith(List<SourceFile> changed) throws IOException {
        try (Compilation again = new Compilation(changed, output + File.pathSeparator + classPath, output)) {
            again.generate();
        }
    }

    /** Returns a new run on the same sources, for the Java version that runs the checker. */
    Compilation forNewestJava() throws IOException {
        return new Compilation(sources, classPath, output, Runtime.version().feature());
    }

    void parse() throws IOException {
        runStage(() -> task.parse().forEach(units::add));
    }

    void analyze() throws IOException {
        runStage(task::analyze);
    }

    void generate() throws IOException {
        runStage(task::generate);
        Optional<String> unwritten = errorDiagnostics().filter(error -> error.getCode().endsWith("class.cant.write"))
                .map(error -> error.getMessage(Locale.ROOT)).findFirst();
        if (unwritten.isPresent()) {
            throw new IOException(unwritten.get());
        }
    }

    /** Returns every node of every file, in the order of the source. */
    List<Node> nodes() {
        NodeCollector collector = new NodeCollector(Trees.instance(task));
        units.forEach(collector::collect);
        return collector.nodes();
    }

    /** Says nothing twice. After one brace too many, the parser has one complaint about every later line. */
    List<Location> errors() {
        Set<Object> said = new HashSet<>();
        return errorDiagnostics().filter(error -> said.add(gistOf(error))).map(Compilation::locationOf)
                .collect(Collectors.toList());
    }

    long unknownNames() {
        return errorDiagnostics().filter(error -> error.getCode().matches(".*(cant\\.resolve.*|doesnt\\.exist)"))
                .count();
    }

    /** Returns the packages that could not be found, each with the errors that name it. */
    public Map<String, List<Location>> missingPackages() {
        Map<String, List<Location>> missing = new LinkedHashMap<>();
        errorDiagnostics().forEach(error -> {
            Matcher message = MISSING_PACKAGE.matcher(error.getMessage(Locale.ROOT));
            if (message.matches()) {
                missing.computeIfAbsent(message.group(1), name -> new ArrayList<>()).add(locationOf(error));
            }
        });
        return missing;
    }

    @Override
    public void close() throws IOException {
        files.close();
    }

    private List<Path> withHiddenModule(String entries) throws IOException {
        List<Path> paths = Stream.of(entries.split(File.pathSeparator)).map(Path::of).collect(Collectors.toList());
        Path classes = Path.of(URI.create("jrt:/" + HIDDEN_MODULE + "/" + HIDDEN_PACKAGE.replace('.', '/')));
        if (sources.stream().anyMatch(file -> file.text.contains(HIDDEN_PACKAGE)) && Files.exists(classes)) {
            paths.add(Path.of(output + "-hidden"));
            copyFolder(classes, Path.of(output + "-hidden", HIDDEN_PACKAGE.split("\\.")));
        }
        return paths;
    }

    private static void copyFolder(Path original, Path copy) throws IOException {
        Files.createDirectories(copy);
        try (DirectoryStream<Path> files = Files.newDirectoryStream(original, "*.class")) {
            for (Path file : files) {
                Files.write(copy.resolve(file.getFileName().toString()), Files.readAllBytes(file));
            }
        }
    }

    private void note(Diagnostic<? extends JavaFileObject> found) {
        diagnostics.report(found);
        if (found.getKind() == Diagnostic.Kind.ERROR && errorDiagnostics().count() <= MOST_ERRORS_TOLD_EARLY) {
            errorsSoFar.accept(errors());
        }
    }

    // When it crashes, JDK 11's compiler logs a stack trace and returns as if there had been nothing to do.
    private void runStage(Stage stage) throws IOException {
        try {
            stage.run();
        } catch (IllegalStateException crash) {
            crash.printStackTrace(new PrintWriter(log));
        }
        requireNoCrash(log.toString());
    }

    private static void requireNoCrash(String logged) {
        if (logged.contains("StackOverflowError") || logged.contains("OutOfMemoryError")) {
            throw new StackOverflowError("javac ran out of stack or memory");
        }
        if (logged.contains("\tat ")) {
            throw new IllegalStateException("javac: " + logged.substring(0, logged.indexOf("\tat ")).strip());
        }
    }

    private Stream<Diagnostic<? extends JavaFileObject>> errorDiagnostics() {
        return diagnostics.getDiagnostics().stream().filter(found -> found.getKind() == Diagnostic.Kind.ERROR);
    }

    private static Object gistOf(Diagnostic<? extends JavaFileObject> error) {
        if (error.getCode().matches("compiler\\.err\\.expected[34]")) {
            return List.of(locationOf(error).file(), error.getMessage(Locale.ROOT));
        }
        return List.of(locationOf(error).fileAndLine(), error.getMessage(Locale.ROOT));
    }

    private static Location locationOf(Diagnostic<? extends JavaFileObject> error) {
        String file = SourceFolder.SOURCES;
        if (error.getSource() != null) {
            file = error.getSource().getName();
        }
        String message = error.getMessage(Locale.ROOT).replaceAll(";?\\s*\\R\\s*", "; ").replaceAll(" +", " ");
        return new Location(file, Math.max(1, error.getLineNumber()), Text.literal(Visible.of(message)));
    }

    @FunctionalInterface
    private interface Stage {

        void run() throws IOException;
    }

    /** Hands a decoded file to the compiler, whose own reading allows only one encoding for all files. */
    private static final class SourceInMemory extends SimpleJavaFileObject {

        private final SourceFile source;

        SourceInMemory(SourceFile source) {
            super(URI.create("source:/" + URLEncoder.encode(source.path, UTF_8)), Kind.SOURCE);
            this.source = source;
        }

        @Override
        public String getName() {
            return source.path;
        }

        @Override
        public CharSequence getCharContent(boolean ignoreEncodingErrors) {
            return source.text;
        }
    }

    /** Flattens syntax trees into a list, so that each rule is a filter and not a visitor. */
    private static final class NodeCollector extends TreePathScanner<Void, Void> {

        private final Trees trees;
        private final List<Node> nodes = new ArrayList<>();

        NodeCollector(Trees trees) {
            this.trees = trees;
        }

        void collect(CompilationUnitTree unit) {
            scan(new TreePath(unit), null);
        }

        List<Node> nodes() {
            return nodes;
        }

        @Override
        public Void scan(Tree tree, Void unused) {
            if (tree != null && getCurrentPath().getLeaf() != tree) {
                nodes.add(new Node(trees, new TreePath(getCurrentPath(), tree)));
            }
            return super.scan(tree, unused);
        }
    }
}
