package bridge.check.harness;

import java.util.Locale;
import java.util.Properties;
import java.util.TimeZone;

/** The settings of the whole JVM that a solution may change, as they were before any solution ran. */
final class JvmDefaults {
    private static final Properties PROPERTIES = (Properties) System.getProperties().clone();
    private static final Locale LOCALE = Locale.getDefault();
    private static final Locale OF_FORMATS = Locale.getDefault(Locale.Category.FORMAT);

    private JvmDefaults() {
    }

    static void restore() {
        System.setProperties((Properties) PROPERTIES.clone());
        Locale.setDefault(LOCALE);
        Locale.setDefault(Locale.Category.FORMAT, OF_FORMATS);
        TimeZone.setDefault(null);
        Thread.setDefaultUncaughtExceptionHandler(null);
    }
}
