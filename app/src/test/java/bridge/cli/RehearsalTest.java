package bridge.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class RehearsalTest {

    @Test
    void aLineThatIsCutShortIsLeftOut() {
        assertThat(Rehearsal.classesIn("java/lang/Object\r\njava/lang/String\n@lambda-proxy c"))
                .containsExactly("java/lang/Object", "java/lang/String");
        assertThat(Rehearsal.classesIn("java/la")).isEmpty();
    }

    @Test
    void idsAndClassesOfOtherLoadersAreLeftOut() {
        assertThat(Rehearsal.classesIn("java/lang/Object id: 0\nbridge/Application id: 7 super: 0 source: /classes/\n"))
                .containsExactly("java/lang/Object");
    }
}
