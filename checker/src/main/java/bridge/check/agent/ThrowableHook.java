package bridge.check.agent;

import java.lang.instrument.ClassDefinition;
import java.lang.instrument.UnmodifiableClassException;
import net.bytebuddy.ByteBuddy;
import net.bytebuddy.agent.ByteBuddyAgent;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.matcher.ElementMatchers;

/** The code that Byte Buddy appends to each constructor of {@link Throwable}. */
final class ThrowableHook {

    private ThrowableHook() {
    }

    static void install() {
        byte[] hooked = new ByteBuddy().decorate(Throwable.class)
                .visit(Advice.to(ThrowableHook.class).on(ElementMatchers.isConstructor())).make().getBytes();
        try {
            ByteBuddyAgent.install().redefineClasses(new ClassDefinition(Throwable.class, hooked));
        } catch (ClassNotFoundException | UnmodifiableClassException refused) {
            throw new IllegalStateException(refused);
        }
    }

    // Loading a class makes checked exceptions by the dozen.
    @Advice.OnMethodExit
    static void tellTheGroup(@Advice.This Throwable made) {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        if (made instanceof RuntimeException && group != null && ExceptionWatch.NAME.equals(group.getName())) {
            group.uncaughtException(null, made);
        }
    }
}
