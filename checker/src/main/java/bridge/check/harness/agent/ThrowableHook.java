package bridge.check.harness.agent;

import java.util.stream.Stream;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.matcher.ElementMatchers;

/** The code that Byte Buddy appends to each constructor of {@link Throwable}. */
final class ThrowableHook {

    private ThrowableHook() {
    }

    static void install() {
        JdkClasses.change(Stream.of(Throwable.class),
                Advice.to(ThrowableHook.class).on(ElementMatchers.isConstructor()));
    }

    // Loading a class makes checked exceptions by the dozen.
    @Advice.OnMethodExit
    public static void tellTheGroup(@Advice.This Throwable made) {
        ThreadGroup group = Thread.currentThread().getThreadGroup();
        if (made instanceof RuntimeException && group != null && ExceptionWatch.NAME.equals(group.getName())) {
            group.uncaughtException(null, made);
        }
    }
}
