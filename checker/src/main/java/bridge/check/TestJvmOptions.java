package bridge.check;

import bridge.check.process.Jdk;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Makes a JVM run tests as Gradle's does on JDK 11, as far as options can. */
final class TestJvmOptions {

    // Gradle's heap, assertions and optimising compiler. That is slow to work, so it gets only what runs for long.
    private static final List<String> OF_GRADLE = List.of("-Xmx512m", "-ea", "-XX:TieredStopAtLevel=4",
            "-XX:Tier3InvocationThreshold=1000", "-XX:Tier3MinInvocationThreshold=500",
            "-XX:Tier3CompileThreshold=6000",
            "-XX:Tier4InvocationThreshold=500000", "-XX:Tier4MinInvocationThreshold=100000",
            "-XX:Tier4CompileThreshold=1000000", "-XX:Tier4BackEdgeThreshold=1000000");
    private static final int FIRST_WITH_NULL_MESSAGES = 14;
    private static final int FIRST_TO_REFUSE_A_SECURITY_MANAGER = 18;
    private static final int FIRST_WITHOUT_SECURITY_MANAGER = 24;

    private TestJvmOptions() {
    }

    static List<String> on(Jdk jdk) {
        List<String> options = new ArrayList<>(OF_GRADLE);
        options.addAll(openings(jdk));
        if (jdk.version() >= FIRST_WITH_NULL_MESSAGES) {
            options.add("-XX:-ShowCodeDetailsInExceptionMessages");
        }
        if (jdk.version() >= FIRST_TO_REFUSE_A_SECURITY_MANAGER && jdk.version() < FIRST_WITHOUT_SECURITY_MANAGER) {
            options.add("-Djava.security.manager=allow");
        }
        return options;
    }

    // On 11 a test may look into the JDK's objects by reflection, as AssertJ's extracting("size") does.
    private static List<String> openings(Jdk jdk) {
        if (jdk.version() == Jdk.OF_THE_COURSE) {
            return List.of();
        }
        return Object.class.getModule().getPackages().stream().filter(name -> name.startsWith("java.")).sorted()
                .map(name -> "--add-opens=java.base/" + name + "=ALL-UNNAMED").collect(Collectors.toList());
    }
}
