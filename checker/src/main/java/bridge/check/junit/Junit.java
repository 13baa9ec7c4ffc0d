package bridge.check.junit;

import static org.junit.platform.engine.discovery.DiscoverySelectors.selectClass;

import java.lang.reflect.Modifier;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.TestSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** Runs test classes on the JUnit Platform, and tells of each test by a name such as {@code GameTest.moves}. */
public final class Junit {

    private final Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
            .enableTestEngineAutoRegistration(false)
            .enableLauncherSessionListenerAutoRegistration(false)
            .enableLauncherDiscoveryListenerAutoRegistration(false)
            .enablePostDiscoveryFilterAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false)
            .addTestEngines(new JupiterTestEngine())
            .build());
    private final Consumer<String> started;
    private final BiConsumer<String, Throwable> failed;

    public Junit(Consumer<String> started, BiConsumer<String, Throwable> failed) {
        this.started = started;
        this.failed = failed;
    }

    /** As in Gradle, a class of any name may hold tests, and an inner one runs with the class around it. */
    public void run(Class<?> type) {
        if (type.getEnclosingClass() == null || type.isMemberClass() && Modifier.isStatic(type.getModifiers())) {
            launcher.execute(LauncherDiscoveryRequestBuilder.request().selectors(selectClass(type)).build(),
                    new Listener(type));
        }
    }

    private final class Listener implements TestExecutionListener {

        private final Class<?> type;

        Listener(Class<?> type) {
            this.type = type;
        }

        @Override
        public void executionStarted(TestIdentifier test) {
            started.accept(nameOf(test));
        }

        @Override
        public void executionFinished(TestIdentifier test, TestExecutionResult result) {
            if (result.getStatus() == TestExecutionResult.Status.FAILED) {
                failed.accept(nameOf(test), result.getThrowable().orElseGet(AssertionError::new));
            }
        }

        private String nameOf(TestIdentifier test) {
            TestSource source = test.getSource().orElse(null);
            if (source instanceof MethodSource) {
                MethodSource method = (MethodSource) source;
                return method.getClassName().replaceFirst(".*\\.", "").replace('$', '.') + "." + method.getMethodName();
            }
            return type.getSimpleName();
        }
    }
}
