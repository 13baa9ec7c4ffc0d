package bridge.check.harness.agent;

import java.lang.instrument.ClassDefinition;
import java.lang.instrument.UnmodifiableClassException;
import java.util.stream.Stream;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.agent.ByteBuddyAgent;
import net.bytebuddy.asm.AsmVisitorWrapper;

/** Changes classes of the running JDK. */
final class JdkClasses {

    private JdkClasses() {
    }

    static void change(Stream<Class<?>> types, AsmVisitorWrapper change) {
        ClassDefinition[] changed = types
                .map(type -> new ClassDefinition(type, new ByteBuddy().decorate(type).visit(change).make().getBytes()))
                .toArray(ClassDefinition[]::new);
        try {
            ByteBuddyAgent.install().redefineClasses(changed);
        } catch (ClassNotFoundException | UnmodifiableClassException refused) {
            throw new IllegalStateException(refused);
        }
    }
}
