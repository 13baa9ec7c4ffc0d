package bridge.check.harness;

import java.io.IOException;
import java.net.URL;
import java.util.Enumeration;
import java.util.regex.Pattern;

/**
 * The parent of a solution's loader during tests. It offers the JDK and the test libraries, and none of our game. The
 * libraries' loader is its real parent, or else Mockito would ask that one first, and mock our class of the same name.
 */
final class TestLoader extends ClassLoader {

    private static final Pattern LIBRARY =
            Pattern.compile("(org\\.(junit|opentest4j|apiguardian|assertj|mockito|objenesis)|net\\.bytebuddy)\\.");

    TestLoader() {
        super(TestLoader.class.getClassLoader());
    }

    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        if (LIBRARY.matcher(name).lookingAt()) {
            return getParent().loadClass(name);
        }
        return getPlatformClassLoader().loadClass(name);
    }

    @Override
    public URL getResource(String name) {
        return ownerOf(name).getResource(name);
    }

    @Override
    public Enumeration<URL> getResources(String name) throws IOException {
        return ownerOf(name).getResources(name);
    }

    // By these files, mockito-inline turns on the mocking of static methods and final classes.
    private ClassLoader ownerOf(String resource) {
        if (resource.startsWith("mockito-extensions/")) {
            return getParent();
        }
        return getPlatformClassLoader();
    }
}
