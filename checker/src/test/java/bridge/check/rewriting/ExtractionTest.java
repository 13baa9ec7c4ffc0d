package bridge.check.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.javac.Node;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The first two statements of a method move. */
class ExtractionTest {

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {
        "int a = n;~int b = a + 1;~return b;      # int f(int n) # int a = n;~return a + 1;",
        "int a = n;~Math.abs(a); // why~return a; # int f(int n) # int a = n;~Math.abs(a); // why~return a;",
        "int a = 1;~return a;                     # int f()      # int a = 1;~return a;",
        "hashCode();~n = 2;~return n;             # int f()      # hashCode();~return 2;",
        "hashCode();~/* why */~toString();~return n; # void f()  # hashCode();~/* why */~toString();"})
    void whatGoesInAndWhatComesBackAreFound(String body, String header, String lines) throws IOException {
        Node method = methodWith(body);
        Extraction moved = firstTwoOf(method);

        assertThat(moved.isPossible()).isTrue();
        assertThat(moved.header("f", new NewMethods(method))).isEqualTo(header);
        assertThat(moved.lines(new NewMethods(method))).containsExactly(lines.split("~"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"int a = 1;~int b = 2;~return a + b;", "hashCode();~if (n > 0) { return 1; }~return 2;"})
    void twoResultsOrAJumpCannotMove(String body) throws IOException {
        assertThat(firstTwoOf(methodWith(body)).isPossible()).isFalse();
    }

    private static Node methodWith(String body) throws IOException {
        return new Snippet("class A {\n    int run(int n) {" + ("~" + body).replace("~", "\n        ") + "\n    }\n}\n")
                .last(Tree.Kind.METHOD);
    }

    private static Extraction firstTwoOf(Node method) {
        return new Extraction(Statements.of(method.child(((MethodTree) method.tree()).getBody())).subList(0, 2),
                method);
    }
}
