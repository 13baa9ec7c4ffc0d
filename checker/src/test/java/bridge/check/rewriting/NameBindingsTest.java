package bridge.check.rewriting;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class NameBindingsTest {
    private static final String CLASS = "class A { int step; void run(int step) { %s } void moved() { %s } }";

    @ParameterizedTest
    @CsvSource(delimiter = '#', value = {"Math.abs(step); # '' # '' # Math.abs(step); # false",
        "'' # Math.abs(step); # Math.abs(step); # '' # false",
        "int a = 1; Math.abs(a); # '' # '' # int a = 1; Math.abs(a); # true",
        "Math.abs(step); # Math.abs(step); # Math.abs(step); # '' # true"})
    void aNameMustNotPassBetweenAFieldAndALocalVariable(String run, String moved, String runAfter, String movedAfter,
            boolean holds) throws IOException {
        assertThat(bindingsOf(run, moved).holdIn(bindingsOf(runAfter, movedAfter))).isEqualTo(holds);
    }

    private static NameBindings bindingsOf(String run, String moved) throws IOException {
        NameBindings names = new NameBindings();
        names.learnFrom(new Snippet(String.format(CLASS, run, moved)).source);
        return names;
    }
}
