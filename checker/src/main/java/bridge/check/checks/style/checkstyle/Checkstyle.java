package bridge.check.checks.style.checkstyle;

import com.puppycrawl.tools.checkstyle.Checker;
import com.puppycrawl.tools.checkstyle.ConfigurationLoader;
import com.puppycrawl.tools.checkstyle.ConfigurationLoader.IgnoredModulesOptions;
import com.puppycrawl.tools.checkstyle.api.AuditEvent;
import com.puppycrawl.tools.checkstyle.api.CheckstyleException;
import java.io.File;
import java.util.List;
import java.util.Objects;
import org.xml.sax.InputSource;

/** Runs the real Checkstyle with the course's convention. */
public final class Checkstyle {

    private Checkstyle() {
    }

    /** Tells of each violation, and returns false if a file could not be parsed. */
    public static boolean check(List<File> files, Violations violations) {
        try {
            Checker checker = configured();
            checker.addFilter(event -> report(event, violations));
            checker.process(files);
            return true;
        } catch (CheckstyleException unparsed) {
            return false;
        }
    }

    private static Checker configured() {
        InputSource rules = new InputSource(Checkstyle.class.getResourceAsStream("convention.xml"));
        Checker checker = new Checker();
        checker.setModuleClassLoader(Checker.class.getClassLoader());
        try {
            checker.configure(ConfigurationLoader.loadConfiguration(rules, name -> null, IgnoredModulesOptions.OMIT));
        } catch (CheckstyleException ours) {
            throw new IllegalStateException(ours);
        }
        return checker;
    }

    private static boolean report(AuditEvent event, Violations violations) {
        String module = event.getSourceName().replaceFirst(".*\\.(\\w+)Check$", "$1");
        violations.add(new File(event.getFileName()), event.getLine(),
                Objects.requireNonNullElse(event.getModuleId(), module));
        return false;
    }

    /** Receives violations, each with the name of its module in {@code convention.xml}. */
    @FunctionalInterface
    public interface Violations {

        void add(File file, int line, String rule);
    }
}
