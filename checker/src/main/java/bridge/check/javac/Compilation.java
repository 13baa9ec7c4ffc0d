package bridge.check.javac;

import static java.nio.charset.StandardCharsets.UTF_8;

import bridge.check.finding.Location;
import bridge.check.judging.NotJudged;
import bridge.check.solution.SourceFile;
import bridge.text.Language;
import bridge.text.Text;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.io.File;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URI;
import java.net.URLEncoder;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystems;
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
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.TypeElement;
import javax.tools.Diagnostic;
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
            "컴파일러의 스택이나 메모리(1 GB)가 부족합니다. 너무 크거나 깊이 중첩된 코드를 찾아보세요.");
    private static final int MOST_ERRORS_TOLD_EARLY = 10;

    public final List<SourceFile> sources;

    private final String classPath;
    private final String output;
    final List<CompileError> found = new ArrayList<>();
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

    /** Compiles the sources as some change would leave them, and writes nothing. */
    public Optional<Location> firstErrorAfter(UnaryOperator<SourceFile> change) {
        List<SourceFile> changed = sources.stream().map(change).collect(Collectors.toList());
        try (Compilation again = new Compilation(changed, classPath, output)) {
            again.analyze();
            return again.errors().stream().findFirst();
        } catch (IOException cause) {
            throw NotJudged.byFailedWrite(cause);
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
        Optional<CompileError> unwritten = found.stream().filter(error -> error.is("class.cant.write")).findFirst();
        if (unwritten.isPresent()) {
            throw new IOException(unwritten.get().location.note().in(Language.ENGLISH));
        }
    }

    /** Returns every node of every file, in the order of the source. */
    List<Node> nodes() {
        return units.stream().flatMap(unit -> new Node(Trees.instance(task), new TreePath(unit)).descendants().skip(1))
                .collect(Collectors.toList());
    }

    /** Says nothing twice. */
    List<Location> errors() {
        Set<Object> said = new HashSet<>();
        return found.stream().filter(error -> said.add(error.gist())).map(error -> error.location)
                .collect(Collectors.toList());
    }

    /** Returns the packages that could not be found, each with the errors that name it. */
    public Map<String, List<Location>> missingPackages() {
        Map<String, List<Location>> missing = new LinkedHashMap<>();
        found.forEach(error -> error.missingPackage()
                .ifPresent(name -> missing.computeIfAbsent(name, first -> new ArrayList<>()).add(error.location)));
        return missing;
    }

    public Optional<TypeElement> classNamed(String qualifiedName) {
        return Optional.ofNullable(task.getElements().getTypeElement(qualifiedName));
    }

    /** Tells whether a class has a member of some name. */
    boolean hasAMember(String qualifiedName, String member) {
        return classNamed(qualifiedName).stream().flatMap(type -> task.getElements().getAllMembers(type).stream())
                .anyMatch(each -> each.getSimpleName().contentEquals(member));
    }

    /** Returns the names of the solution's classes that have been compiled before. */
    Stream<String> classesOnTheClassPath() throws IOException {
        List<String> names = new ArrayList<>();
        files.list(StandardLocation.CLASS_PATH, "bridge", Set.of(JavaFileObject.Kind.CLASS), true)
                .forEach(file -> names.add(files.inferBinaryName(StandardLocation.CLASS_PATH, file)));
        return names.stream();
    }

    @Override
    public void close() throws IOException {
        files.close();
    }

    private List<Path> withHiddenModule(String entries) throws IOException {
        List<Path> paths = Stream.of(entries.split(File.pathSeparator)).map(Path::of).collect(Collectors.toList());
        Path classes = FileSystems.getFileSystem(URI.create("jrt:/"))
                .getPath("/modules", HIDDEN_MODULE, HIDDEN_PACKAGE.replace('.', '/'));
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

    private void note(Diagnostic<? extends JavaFileObject> diagnostic) {
        if (diagnostic.getKind() == Diagnostic.Kind.ERROR) {
            found.add(new CompileError(diagnostic, sources));
            if (found.size() <= MOST_ERRORS_TOLD_EARLY) {
                errorsSoFar.accept(errors());
            }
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
}
