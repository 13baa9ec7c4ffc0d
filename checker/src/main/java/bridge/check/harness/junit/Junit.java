package bridge.check.harness.junit;

import static org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder.request;

import java.lang.reflect.Modifier;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs test classes on the JUnit Platform. It tells of a test by its class and its name: {@code a.B B.moves}. */
public final class Junit {

    private static final String SEED_OF_ORDER = "junit.jupiter.execution.order.random.seed";

    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());
    private final Consumer<String> started;
    private final Consumer<JunitFailure> failed;
    private final Runnable finished;

    public Junit(Consumer<String> started, Consumer<JunitFailure> failed, Runnable finished) {
        this.started = started;
        this.failed = failed;
        this.finished = finished;
    }

    /**
     * As in Gradle, a class of any name may hold tests, an inner one runs with the class around it, and all are one
     * request, so that {@code junit-platform.properties} can order them. The seed decides an order left to chance.
     */
    public void run(List<Class<?>> classes, int seed) {
        List<DiscoverySelector> selectors = classes.stream().filter(Junit::standsAlone)
                .map(DiscoverySelectors::selectClass).collect(Collectors.toList());
        execute(selectors, classes.get(0), seed);
    }

    public void runOnly(String uniqueId, Class<?> owner, int seed) {
        execute(List.of(DiscoverySelectors.selectUniqueId(uniqueId)), owner, seed);
    }

    private void execute(List<DiscoverySelector> selectors, Class<?> first, int seed) {
        String ownSeed = request().build().getConfigurationParameters().get(SEED_OF_ORDER).orElse(String.valueOf(seed));
        launcher.execute(request().selectors(selectors).configurationParameter(SEED_OF_ORDER, ownSeed).build(),
                new Listener(first));
    }

    private static boolean standsAlone(Class<?> type) {
        return type.getEnclosingClass() == null || type.isMemberClass() && Modifier.isStatic(type.getModifiers());
    }

    private final class Listener implements TestExecutionListener {

        /** It is named where the engine itself fails. */
        private final Class<?> first;

        Listener(Class<?> first) {
            this.first = first;
        }

        @Override
        public void executionStarted(TestIdentifier test) {
            started.accept(idOf(test));
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                failed.accept(new JunitFailure(idOf(test), test, result.getThrowable().orElseGet(AssertionError::new)));
            }
            finished.run();
        }

        private String idOf(TestIdentifier test) {
            String selected = test.getUniqueIdObject().getSegments().stream().skip(1).findFirst()
                    .map(segment -> segment.getValue()).orElse(first.getName());
            TestSource source = test.getSource().orElse(null);
            if (source instanceof MethodSource) {
                MethodSource method = (MethodSource) source;
                String owner = method.getClassName().replaceFirst(".*\\.", "").replace('$', '.');
                return selected + " " + owner + "." + method.getMethodName();
            }
            return selected + " " + selected.replaceFirst(".*[.$]", "");
        }
    }
}
