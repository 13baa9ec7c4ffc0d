package bridge.check.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.check.javac.Node;
import com.sun.source.tree.Tree;
import java.io.IOException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class LoopWriterTest {
    private static final String CLASS =
            "package a;\n\nclass A {\n    static int plain() {\n        return 1;\n    }\n\n"
            + "    int own() {\n        return 1;\n    }\n\n    void run(A other, int n) {\n        %s\n    }\n%s}\n";

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"own() # this::own", "plain() # A::plain", "A.plain() # A::plain",
        "other.own() # other::own", "other.plain() # () -> other.plain()", "Math.abs(n) # () -> Math.abs(n)"})
    void aCallBecomesAReferenceWhereItCan(String call, String argument) throws IOException {
        assertThat(aroundCall("int a = " + call + ";"))
                .isEqualTo(String.format(CLASS, "int a = askUntilValid(" + argument + ");", ""));
    }

    @Test
    void aCallWithoutAValueGoesThroughTheSameLoop() throws IOException {
        assertThat(aroundCall("run(other, n);"))
                .isEqualTo(String.format(CLASS, "repeatUntilValid(() -> run(other, n));",
                "\n    private void repeatUntilValid(Runnable question) {\n        askUntilValid(() -> {\n"
                        + "            question.run();\n            return null;\n        });\n    }\n"));
    }

    @Test
    void aLineThatWouldBeTooLongIsBroken() throws IOException {
        String call = "Math.abs(" + "n + ".repeat(22) + "n)";

        assertThat(aroundCall("int a = " + call + ";"))
                .isEqualTo(String.format(CLASS, "int a = askUntilValid(\n                () -> " + call + ");", ""));
    }

    private static String aroundCall(String statement) throws IOException {
        Snippet snippet = new Snippet(String.format(CLASS, statement, ""));
        Node method = snippet.last(Tree.Kind.METHOD);
        return snippet.after(
                new LoopWriter(method, new NewMethods(method)).aroundCall(snippet.last(Tree.Kind.METHOD_INVOCATION)));
    }
}
