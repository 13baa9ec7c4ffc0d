package bridge.check.javac;

import com.sun.source.tree.Tree;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/**
 * Tells whether code could reach a file, a process or the network, so that it must run under the guard. It knows what
 * is harmless, and suspects all else.
 */
public final class OutsideUses {

    private static final Pattern TOOL = Pattern.compile("(org|net)\\.(junit|assertj|mockito|bytebuddy|objenesis)\\..*");
    private static final Pattern HARMLESS = Pattern.compile(String.join("|",
            "java\\.(lang(\\.annotation)?|util(\\.(function|stream|regex|concurrent(\\.\\w+)?))?)\\.[A-Z].*",
            "java\\.(time|text|math|nio\\.charset)\\..*", "java\\.lang\\.reflect\\.(Field|AccessibleObject)\\b.*",
            "java\\.io\\.(ByteArray|String|Buffered|Print|Input|Output|Reader|Writer|IOE|Unchecked|Seriali).*",
            "org\\.(junit|assertj|mockito)\\..*"));
    private static final Pattern SUSPECT = Pattern.compile(String.join("|",
            "File|\\bPath\\b|\\bUR[IL]\\b|Process|Loader|Resource|TempDir|java\\.lang\\.Module",
            "^java\\.lang\\.(Runtime\\.exec|(Runtime|System)\\.load|Class\\.(forName|newInstance))",
            "^java\\.(io\\.Print\\w+|util\\.Formatter)\\.<init> \\(java\\.lang\\.String",
            "^org\\..*(Reflection|Introspection|\\.platform\\.)"));

    private OutsideUses() {
    }

    public static boolean areIn(Symbols symbols) {
        return symbols.usesAndCreations().filter(use -> use.outwards().noneMatch(outer -> outer.is(Tree.Kind.IMPORT)))
                .map(Node::element).distinct().anyMatch(OutsideUses::isSuspect);
    }

    private static boolean isSuspect(Element used) {
        String description = descriptionOf(used);
        boolean isForeign = Symbols.isInJdk(used) || TOOL.matcher(description).matches();
        return isForeign && !(used instanceof PackageElement)
                && (!HARMLESS.matcher(description).matches() || SUSPECT.matcher(description).find());
    }

    /** Returns the full name, and of a member its type too. */
    private static String descriptionOf(Element used) {
        if (used instanceof TypeElement) {
            return used.toString();
        }
        return used.getEnclosingElement() + "." + used.getSimpleName() + " " + used.asType();
    }
}
