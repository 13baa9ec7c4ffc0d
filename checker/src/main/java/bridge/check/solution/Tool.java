package bridge.check.solution;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The outside tools. Their jars travel inside ours, unmodified, and only a child JVM loads them. */
public enum Tool {
    TEST_API("junit-jupiter-api", "junit-platform-commons", "opentest4j", "apiguardian-api"),
    TEST_HELPERS("junit-jupiter-params", "assertj-core"),
    TEST_ENGINE("junit-jupiter-engine", "junit-platform-engine", "junit-platform-launcher"),
    /** The agent comes first. */
    BYTE_BUDDY("byte-buddy-agent", "byte-buddy"),
    MOCKITO("mockito-core", "mockito-inline", "objenesis"),
    CHECKSTYLE("checkstyle", "antlr4-runtime", "guava", "failureaccess", "commons-beanutils", "commons-collections",
            "commons-logging");

    public final List<String> jars;

    Tool(String... artifacts) {
        this.jars = Stream.of(artifacts).map(artifact -> artifact + ".jar").collect(Collectors.toList());
    }
}
