package bridge;

import static org.assertj.core.api.Assertions.assertThat;

import bridge.text.Language;
import bridge.text.Text;
import com.tngtech.archunit.core.domain.JavaClass;
import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

/** Every message of every module. */
class MessagesTest {

    private static final Pattern PLACE = Pattern.compile("\\{[0-9]}");

    @Test
    void everyMessageOfTheProductExistsInBothLanguages() throws ReflectiveOperationException {
        List<Text> messages = new ArrayList<>();
        for (JavaClass owner : Product.CLASSES) {
            // These need the checker's tools, which no other module has.
            if (!owner.getPackageName().matches(".*\\.(junit|checkstyle|agent|missionutils\\.test)")) {
                collectFields(owner.reflect(), null, messages);
            }
        }
        assertThat(messages).hasSizeGreaterThan(40).allSatisfy(message -> {
            String english = message.in(Language.ENGLISH);
            String korean = message.in(Language.KOREAN);
            assertThat(places(korean)).as(english).isEqualTo(places(english));
            assertThat(english).matches("[ -~]*");
            if (english.matches(".*[A-Za-z]{2}.*")) {
                assertThat(korean).containsPattern("[가-힣]");
            } else {
                assertThat(korean).isEqualTo(english);
            }
        });
    }

    // A hint is also a row among a class's common mistakes, where no line stands beside it.
    @Test
    void noHintPointsAtSomethingThatOnlyItsBlockShows() throws ReflectiveOperationException {
        List<Text> messages = new ArrayList<>();
        for (JavaClass owner : Product.CLASSES) {
            if (owner.getPackageName()
                    .matches("bridge\\.check\\.(mistakes|expectation|explanation|facts|javac|harness|recording)")) {
                collectFields(owner.reflect(), null, messages);
            }
        }

        assertThat(messages.stream().map(message -> message.in(Language.ENGLISH)).filter(text -> text.endsWith(".")))
                .hasSizeGreaterThan(80).noneMatch(Pattern.compile("(?i)\\b(this|here|these)\\b").asPredicate());
    }

    /** Collects from the static fields of a class, or from the instance fields of one of its objects. */
    private static void collectFields(Class<?> owner, Object instance, List<Text> found) throws IllegalAccessException {
        for (Field field : owner.getDeclaredFields()) {
            if (java.lang.reflect.Modifier.isStatic(field.getModifiers()) == (instance == null)) {
                field.setAccessible(true);
                collect(field.get(instance), found);
            }
        }
    }

    private static void collect(Object value, List<Text> found) throws IllegalAccessException {
        if (value instanceof Text) {
            found.add((Text) value);
        } else if (value instanceof Enum && value.getClass().getName().startsWith("bridge.")) {
            collectFields(value.getClass(), value, found);
        } else if (value instanceof Map) {
            for (Object entry : ((Map<?, ?>) value).values()) {
                collect(entry, found);
            }
        }
    }

    private static Set<String> places(String pattern) {
        return PLACE.matcher(pattern).results().map(MatchResult::group).collect(Collectors.toSet());
    }
}
