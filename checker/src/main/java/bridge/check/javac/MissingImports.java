package bridge.check.javac;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Finds the one import that would give an unknown name its meaning. */
final class MissingImports {

    private static final List<String> USUAL_PACKAGES = List.of("java.util", "java.util.stream", "java.util.function",
            "java.util.regex", "java.io", "camp.nextstep.edu.missionutils", "camp.nextstep.edu.missionutils.test",
            "org.junit.jupiter.api", "org.junit.jupiter.params", "org.junit.jupiter.params.provider");
    static final List<String> ASSERTIONS = List.of("org.assertj.core.api.Assertions",
            "org.junit.jupiter.api.Assertions", "camp.nextstep.edu.missionutils.test.Assertions");

    private final CompiledSource source;

    MissingImports(CompiledSource source) {
        this.source = source;
    }

    /** Returns what follows the word {@code import}. */
    Optional<String> forError(CompileError error) {
        String name = error.missingPackage().orElse(error.span);
        if (!error.is("cant.resolve.*|doesnt.exist") || !name.matches("\\w+")) {
            return Optional.empty();
        }
        return onlyOne(ownClasses().filter(own -> own.endsWith("." + name)))
                .or(() -> onlyOne(usualClassesNamed(name)))
                .or(() -> ownerOfTheAssertion(name).map(owner -> "static " + owner + "." + name));
    }

    Optional<String> ownerOfTheAssertion(String name) {
        return onlyOne(ASSERTIONS.stream().filter(owner -> name.matches("(assert|catchThrowable)\\w*")
                && source.compilation.hasAMember(owner, name)));
    }

    Stream<String> usualClassesNamed(String name) {
        return USUAL_PACKAGES.stream().map(usual -> usual + "." + name)
                .filter(usual -> source.compilation.classNamed(usual).isPresent());
    }

    private Stream<String> ownClasses() {
        try {
            return Stream.concat(source.compilation.classesOnTheClassPath(),
                    source.symbols.classes().stream().map(type -> type.element().toString()));
        } catch (IOException unlisted) {
            return Stream.empty();
        }
    }

    private static Optional<String> onlyOne(Stream<String> names) {
        List<String> all = names.distinct().collect(Collectors.toList());
        if (all.size() != 1) {
            return Optional.empty();
        }
        return Optional.of(all.get(0));
    }
}
