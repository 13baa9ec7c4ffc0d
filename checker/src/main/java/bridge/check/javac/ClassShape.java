package bridge.check.javac;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.element.VariableElement;
import javax.lang.model.util.ElementFilter;

/** Asks about the members of one of the solution's classes. */
public final class ClassShape {

    private final TypeElement type;

    public ClassShape(Node declaration) {
        this.type = (TypeElement) declaration.element();
    }

    public boolean isIn(String... packages) {
        return List.of(packages).contains(type.getEnclosingElement().toString());
    }

    public boolean hasMethodNamed(String name) {
        return methodsNamed(name).findAny().isPresent();
    }

    /** Looks for a signature such as {@code int generate()}, with its types fully qualified. */
    public boolean hasMethod(String signature, Modifier... modifiers) {
        return methods()
                .filter(method -> method.getModifiers().containsAll(List.of(modifiers)))
                .map(ClassShape::signatureOf)
                .anyMatch(signature::equals);
    }

    public static String signatureOf(ExecutableElement member) {
        return member.getReturnType() + " " + member.toString().replace("...", "[]");
    }

    public boolean hasConstructorOf(String simpleTypeName) {
        return constructors().anyMatch(member -> typeNames(member.getParameters()).equals(List.of(simpleTypeName)));
    }

    /** The assignment fixes instance variables, so constants may be added. */
    public boolean hasOnlyFieldsOf(String... simpleTypeNames) {
        List<VariableElement> fields = new ArrayList<>(ElementFilter.fieldsIn(type.getEnclosedElements()));
        fields.removeIf(field -> field.getModifiers().contains(Modifier.STATIC));
        return typeNames(fields).equals(List.of(simpleTypeNames));
    }

    public boolean isInterface() {
        return type.getKind() == ElementKind.INTERFACE;
    }

    public Stream<ExecutableElement> constructors() {
        return ElementFilter.constructorsIn(type.getEnclosedElements()).stream();
    }

    public Stream<ExecutableElement> methodsNamed(String name) {
        return methods().filter(method -> method.getSimpleName().contentEquals(name));
    }

    public Stream<ExecutableElement> methods() {
        return Symbols.withSupertypes(type.asType())
                .flatMap(owner -> ElementFilter.methodsIn(owner.getEnclosedElements()).stream());
    }

    private static List<String> typeNames(List<? extends VariableElement> variables) {
        return variables.stream()
                .map(variable -> variable.asType().toString().replaceFirst(".*\\.", ""))
                .collect(Collectors.toList());
    }
}
