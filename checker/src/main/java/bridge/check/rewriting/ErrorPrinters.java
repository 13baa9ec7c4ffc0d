package bridge.check.rewriting;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.solution.Edit;
import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.type.TypeKind;

/** The ways to print an error in a catch: by the solution's own methods for that, and last by {@code System.out}. */
public final class ErrorPrinters {
    private static final int MOST_OWN = 2;
    private static final Pattern FOR_ERRORS = Pattern.compile("(?i)err|exception");

    private final CompiledSource source;
    private final List<ExecutableElement> own;

    public ErrorPrinters(CompiledSource source) {
        this.source = source;
        this.own = source.nodesOf(Tree.Kind.METHOD).filter(this::printsItsArgument)
                .map(method -> (ExecutableElement) method.element())
                .filter(method -> isNamedForErrors(method) || isCalledInACatch(method))
                .sorted(Comparator.comparing((ExecutableElement method) -> !isCalledInACatch(method))
                        .thenComparing(method -> !isNamedForErrors(method)))
                .limit(MOST_OWN).collect(Collectors.toList());
    }

    /** Each function writes one statement for code that is added to a class. */
    public Stream<Function<NewMethods, String>> statements(ErrorStyle style, String exception) {
        Stream<Function<NewMethods, String>> byOwn = own.stream()
                .flatMap(printer -> argumentsFor(printer, style, exception).stream()
                        .map(argument -> added -> added.receiverOf(printer) + printer.getSimpleName()
                                + "(" + Edit.MAY_WRAP + argument + ");"));
        return Stream.concat(byOwn, Stream.of(added -> "System.out.println(" + style.line(exception) + ");"));
    }

    private static List<String> argumentsFor(ExecutableElement printer, ErrorStyle style, String exception) {
        if (Symbols.isSubtype(printer.getParameters().get(0).asType(), String.class)) {
            return style.linesForAPrinter(exception);
        }
        if (style == ErrorStyle.PRINTED) {
            return List.of();
        }
        return List.of(exception);
    }

    private boolean printsItsArgument(Node method) {
        ExecutableElement element = (ExecutableElement) method.element();
        return element.getKind() == ElementKind.METHOD && element.getReturnType().getKind() == TypeKind.VOID
                && element.getParameters().size() == 1 && element.getParameters().get(0).asType().toString()
                        .matches("java\\.lang\\.(String|Throwable|(Runtime|IllegalArgument)?Exception)")
                && method.descendants().noneMatch(part -> part.is(Tree.Kind.THROW) || part.is(Tree.Kind.IF))
                && source.leadsTo(method, Symbols::prints) && !source.leadsTo(method, Symbols::readsInput);
    }

    private static boolean isNamedForErrors(ExecutableElement method) {
        return FOR_ERRORS.matcher(method.getEnclosingElement().getSimpleName() + " " + method.getSimpleName()).find();
    }

    private boolean isCalledInACatch(ExecutableElement method) {
        return source.nodesOf(Tree.Kind.CATCH).flatMap(Node::descendants)
                .anyMatch(call -> call.is(Tree.Kind.METHOD_INVOCATION) && method.equals(call.element()));
    }
}
