package bridge.check.harness;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What the static fields of a solution and its tests hold, enum constants among them. */
final class StaticState {

    private static final int DEEPEST = 5;
    private static final int MOST_ELEMENTS = 50;

    private final ClassLoader loader;
    private final Map<Field, String> atTheStart = new LinkedHashMap<>();

    /** It starts every class, which a real round does only when one is first used. */
    StaticState(Collection<String> classNames, ClassLoader loader) {
        this.loader = loader;
        classNames.stream().flatMap(this::withItsMembers).flatMap(type -> Stream.of(type.getDeclaredFields()))
                .filter(field -> Modifier.isStatic(field.getModifiers()) && !field.isSynthetic())
                .forEach(field -> atTheStart.put(field, contentOf(field, null, 0)));
    }

    /** Returns names such as {@code BridgeGame.moves}. */
    List<String> changedFields() {
        return atTheStart.keySet().stream().filter(field -> !contentOf(field, null, 0).equals(atTheStart.get(field)))
                .map(field -> field.getDeclaringClass().getSimpleName() + "." + field.getName())
                .collect(Collectors.toList());
    }

    private Stream<Class<?>> withItsMembers(String name) {
        try {
            Class<?> type = Class.forName(name, true, loader);
            return Stream.concat(Stream.of(type), Stream.of(type.getDeclaredClasses()));
        } catch (ClassNotFoundException | LinkageError notTopLevelOrBroken) {
            return Stream.empty();
        }
    }

    private String contentOf(Field field, Object owner, int depth) {
        try {
            field.setAccessible(true);
            return contentOf(field.get(owner), depth + 1);
        } catch (IllegalAccessException | RuntimeException | LinkageError unreadable) {
            return "";
        }
    }

    private String contentOf(Object value, int depth) {
        if (value == null || value instanceof CharSequence || value instanceof Number || value instanceof Boolean
                || value instanceof Character || value instanceof StringJoiner) {
            return String.valueOf(value);
        }
        if (depth > DEEPEST) {
            return "";
        }
        return partsOf(value, depth).limit(MOST_ELEMENTS).collect(Collectors.joining(",", nameOf(value) + "[", "]"));
    }

    private Stream<String> partsOf(Object value, int depth) {
        if (value.getClass().getClassLoader() != loader || value.getClass().isArray()) {
            return elementsOf(value).map(element -> contentOf(element, depth + 1));
        }
        return Stream.of(value.getClass().getDeclaredFields()).filter(field -> !Modifier.isStatic(field.getModifiers()))
                .map(field -> contentOf(field, value, depth));
    }

    private static Stream<?> elementsOf(Object value) {
        if (value instanceof Map) {
            return Stream.of(((Map<?, ?>) value).keySet(), ((Map<?, ?>) value).values());
        }
        if (value instanceof Collection) {
            return ((Collection<?>) value).stream();
        }
        return Stream.of(value).filter(array -> array.getClass().isArray())
                .flatMap(array -> IntStream.range(0, Array.getLength(array)).mapToObj(at -> Array.get(array, at)));
    }

    private static String nameOf(Object value) {
        return Stream.of(value).filter(Enum.class::isInstance).map(constant -> ((Enum<?>) constant).name())
                .collect(Collectors.joining());
    }
}
