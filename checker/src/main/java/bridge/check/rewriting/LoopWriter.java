package bridge.check.rewriting;

import bridge.check.javac.Node;
import bridge.check.javac.Symbols;
import bridge.check.solution.Edit;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;

/** Hands a question to the helper that asks again: a call as it stands, and statements as a method of their own. */
public final class LoopWriter {
    private static final String FOR_VOID = "repeatUntilValid";
    private static final int MOST_PARAMETERS = 3;

    private final Node method;
    private final NewMethods atTheEnd;

    /** The second argument adds methods to the end of the method's class. */
    public LoopWriter(Node method, NewMethods atTheEnd) {
        this.method = method;
        this.atTheEnd = atTheEnd;
    }

    public List<Edit> aroundCall(Node call) {
        String asking = helperFor(call.type().getKind() == TypeKind.VOID) + "(" + Edit.MAY_WRAP + asArgument(call)
                + ")";
        return atTheEnd.edits(call.replace(asking));
    }

    /** Returns nothing if the statements cannot be moved. */
    public Optional<List<Edit>> aroundStatements(Extraction moved) {
        if (!moved.isPossible() || moved.inputs().size() > MOST_PARAMETERS) {
            return Optional.empty();
        }
        NewMethods added = new NewMethods(method);
        added.add(moved.header(Blank.QUESTION.toString(), added), moved.lines(added));
        String asking = helperFor(moved.type().isEmpty()) + "(" + Edit.MAY_WRAP + asArgument(moved.inputs()) + ")";
        List<Edit> edits = added.edits(moved.replacedBy(asking, added));
        edits.addAll(atTheEnd.edits());
        return Optional.of(edits);
    }

    private String helperFor(boolean isVoid) {
        if (!isVoid) {
            return Blank.HELPER.toString();
        }
        if (!method.parent().text().contains(FOR_VOID + "(")) {
            atTheEnd.add("void " + FOR_VOID + "(Runnable question)",
                    List.of(Blank.HELPER + "(() -> {", "\fquestion.run();", "\freturn null;", "});"));
        }
        return FOR_VOID;
    }

    private String asArgument(List<Element> inputs) {
        if (inputs.isEmpty()) {
            return ownerOf(method.element()) + "::" + Blank.QUESTION;
        }
        return inputs.stream().map(Element::getSimpleName)
                .collect(Collectors.joining(", ", "() -> " + Blank.QUESTION + "(", ")"));
    }

    private String asArgument(Node call) {
        Matcher plain = Pattern.compile("(?U)(?:([\\w.]+)\\.)?(\\w+)\\(\\)").matcher(call.text());
        if (!plain.matches() || !canBeReferredTo(call.element(), plain.group(1))) {
            return "() -> " + call.text();
        }
        return Objects.requireNonNullElse(plain.group(1), ownerOf(call.element())) + "::" + plain.group(2);
    }

    // A static method needs its class, which a static import or an object does not give.
    private boolean canBeReferredTo(Element called, String receiver) {
        if (receiver == null) {
            return called.getEnclosingElement().equals(method.element().getEnclosingElement());
        }
        return !Symbols.isStatic(called) || receiver.equals(ownerOf(called));
    }

    private static String ownerOf(Element member) {
        if (Symbols.isStatic(member)) {
            return member.getEnclosingElement().getSimpleName().toString();
        }
        return "this";
    }
}
