package bridge;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** The classes that ship. */
final class Product {

    static final List<String> MODULES =
            List.of("mission-utils", "test-support", "game", "common", "arcade", "checker", "app");
    static final JavaClasses CLASSES = new ClassFileImporter().importPaths(
            MODULES.stream().map(module -> Path.of("..", module, "target/classes")).collect(Collectors.toList()));

    private Product() {
    }
}
