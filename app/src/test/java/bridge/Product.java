package bridge;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;

/** The classes that ship. */
public final class Product {

    public static final JavaClasses CLASSES = new ClassFileImporter()
            .importPaths("target/classes", "../game/target/classes", "../mission-utils/target/classes");

    private Product() {
    }
}
