package bridge.check.mistakes;

import bridge.check.javac.CompiledSource;
import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.rewriting.Blank;
import bridge.check.rewriting.ErrorPrinters;
import bridge.check.rewriting.ErrorStyle;
import bridge.check.rewriting.NewMethods;
import bridge.check.solution.Edit;
import com.sun.source.tree.Tree;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.VariableElement;

/**
 * The one method that asks again, which all questions share. Each way to have it is a suspect whose subject is its
 * call: a method that the solution has already, or else a new one for each way to print the error.
 */
final class AskingHelpers {
    private static final String NAME = "askUntilValid";

    private final MistakePattern pattern;
    private final CompiledSource source;
    private final ErrorPrinters printers;
    private final Map<Tree, List<Suspect>> ofClass = new HashMap<>();

    AskingHelpers(MistakePattern pattern, CompiledSource source) {
        this.pattern = pattern;
        this.source = source;
        this.printers = new ErrorPrinters(source);
    }

    /** Returns the helpers that a method can call, the best first. */
    List<Suspect> forMethod(Node method) {
        return ofClass.computeIfAbsent(method.parent().tree(), first -> forClass(method.parent()));
    }

    /** Returns a writer of methods at the end of a class, which each of its methods that reads can call. */
    NewMethods atTheEndOf(Node type) {
        List<Node> methods = source.nodesOf(Tree.Kind.METHOD).filter(each -> each.parent().tree() == type.tree())
                .collect(Collectors.toList());
        return new NewMethods(methods.get(methods.size() - 1), methods.stream()
                .anyMatch(each -> Symbols.isStatic(each.element()) && asksItself(each)));
    }

    // A main that only starts an object of its own class does not.
    private boolean asksItself(Node method) {
        return method.descendants().filter(part -> part.is(Tree.Kind.METHOD_INVOCATION) || part.is(Tree.Kind.NEW_CLASS))
                .filter(call -> !call.element().getEnclosingElement().equals(method.parent().element()))
                .anyMatch(call -> source.leadsTo(call, Symbols::readsInput));
    }

    // A helper of another class may be out of reach, so a class that has none of its own can always get one.
    private List<Suspect> forClass(Node type) {
        List<Suspect> existing = source.nodesOf(Tree.Kind.METHOD).filter(AskingHelpers::isHelper)
                .sorted(Comparator.comparing(helper -> helper.parent().tree() != type.tree()))
                .flatMap(helper -> sharedWith(type, helper).stream()).collect(Collectors.toList());
        if (existing.stream().noneMatch(Suspect::changesNothing)) {
            Stream.of(ErrorStyle.values()).forEach(style -> printers.statements(style, "e")
                    .forEach(print -> existing.add(written(type, print).inStyle(style))));
        }
        return existing;
    }

    private Suspect written(Node type, Function<NewMethods, String> print) {
        NewMethods added = atTheEndOf(type);
        added.add("<T> T " + NAME + "(" + added.imported(Supplier.class) + "<T> question)", List.of(
                "while (true) {", "\ftry {", "\f\freturn question.get();", "\f} catch (" + Blank.REFUSALS + " e) {",
                "\f\f" + print.apply(added), "\f}", "}"));
        return new Suspect(pattern, type, added.edits()).about(NAME);
    }

    private Optional<Suspect> sharedWith(Node type, Node helper) {
        NewMethods caller = atTheEndOf(type);
        Name name = helper.element().getSimpleName();
        if (helper.parent().tree() == type.tree()) {
            return Optional.of(new Suspect(pattern, helper).about(name.toString()));
        }
        if (Symbols.isStatic(helper.element()) || caller.fieldFor(helper.element()).isPresent()) {
            return Optional.of(opened(helper, "public", caller.receiverOf(helper.element()) + name));
        }
        return madeStatic(helper);
    }

    private Optional<Suspect> madeStatic(Node helper) {
        Element owner = helper.element().getEnclosingElement();
        if (helper.descendants().filter(part -> part.is(Tree.Kind.IDENTIFIER)).map(Node::element)
                .anyMatch(used -> owner.equals(used.getEnclosingElement()) && !Symbols.isStatic(used))) {
            return Optional.empty();
        }
        return Optional.of(
                opened(helper, "public static", owner.getSimpleName() + "." + helper.element().getSimpleName()));
    }

    private Suspect opened(Node helper, String modifiers, String call) {
        String access = helper.text().replaceFirst("(?s)^((?:public|protected|private) )?.*", "$1");
        Edit edit = new Edit(helper.start(), helper.start() + access.length(), modifiers + " ");
        return new Suspect(pattern, helper, edit).about(call);
    }

    private static boolean isHelper(Node method) {
        List<? extends VariableElement> parameters = ((ExecutableElement) method.element()).getParameters();
        return parameters.size() == 1 && Symbols.isSubtype(parameters.get(0).asType(), Supplier.class)
                && method.descendants().filter(part -> part.is(Tree.Kind.CATCH)).flatMap(Node::caughtTypes)
                        .anyMatch(Symbols::isRefusal);
    }
}
