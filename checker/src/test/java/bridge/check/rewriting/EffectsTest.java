package bridge.check.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.javac.Node;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class EffectsTest {
    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"System.out.println(list.size() + text(n)); # true",
        "for (int at = 0; at < n; at++) { System.out.print(list.get(at)); } # true",
        "list.forEach(System.out::println); # true", "System.out.println(n++); # false",
        "System.out.println(list.remove(0)); # false", "System.out.println(save()); # false",
        "System.out.println(check(n)); # false", "System.out.println(cells[n] = 1); # false",
        "System.out.println(Integer.parseInt(text(n))); # false", "System.out.println(shared.append(n)); # false",
        "System.out.println(store.get()); # false", "list.forEach(action); # false",
        "System.out.println(unknown()); # false", "System.out.println(Console.readLine()); # false"})
    void onlyCodeThatIsSeenToDoNothingElseOnlyPrints(String statement, boolean onlyPrints) throws IOException {
        Snippet snippet = new Snippet("import camp.nextstep.edu.missionutils.Console;\n"
                + "abstract class A { java.util.List<String> list; int[] cells; int saved; abstract int unknown();"
                + " java.util.function.Supplier<String> store; java.util.function.Consumer<String> action;"
                + " int save() { return saved = 1; }"
                + " int check(int n) { if (n > 3) { throw new IllegalArgumentException(); } return n; }"
                + " String text(int n) { StringBuilder own = new StringBuilder(); return own.append(n++).toString(); }"
                + " void run(int n) { StringBuilder shared = new StringBuilder(); " + statement + " } }");
        Node method = snippet.last(Tree.Kind.METHOD);

        assertThat(new Effects(snippet.source).onlyPrints(
                Statements.of(method.child(((MethodTree) method.tree()).getBody())).get(1))).isEqualTo(onlyPrints);
    }
}
