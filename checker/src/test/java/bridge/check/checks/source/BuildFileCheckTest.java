package bridge.check.checks.source;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class BuildFileCheckTest {

    private static final String FILE = "repositories {\n    maven { url 'https://example.org' }\n}\n";

    @Test
    void spacesLineEndsAndCommentsDoNotChangeTheDigest() {
        String same = "/* mine */ repositories{\r\n\tmaven {url 'https://example.org'} // here\r\n}";

        assertThat(BuildFileCheck.digestOf(same)).isEqualTo(BuildFileCheck.digestOf(FILE));
    }

    @Test
    void whatFollowsTwoSlashesInAStringIsNoComment() {
        assertThat(BuildFileCheck.digestOf(FILE.replace("org", "net"))).isNotEqualTo(BuildFileCheck.digestOf(FILE));
    }
}
