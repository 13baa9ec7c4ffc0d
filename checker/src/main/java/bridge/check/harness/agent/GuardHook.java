package bridge.check.harness.agent;

import bridge.check.harness.guard.Guard;
import bridge.check.harness.guard.GuardedMethod;
import net.bytebuddy.asm.Advice;
import net.bytebuddy.description.method.MethodDescription;

/** The code that Byte Buddy puts at the start of each {@link GuardedMethod}. */
public final class GuardHook {

    private static final String GUARD = "bridge.check.harness.guard.Guard";

    private static boolean installed;

    private GuardHook() {
    }

    /** Call it after {@link Guard#confine}. */
    public static synchronized void install() {
        if (!installed) {
            JdkClasses.change(GuardedMethod.owners(), Advice.to(GuardHook.class).on(GuardHook::isGuarded));
            installed = true;
        }
    }

    private static boolean isGuarded(MethodDescription method) {
        return GuardedMethod.named(method.getDeclaringType().getTypeName() + "." + method.getName()).isPresent();
    }

    // Code inside the JDK cannot name a class of ours.
    @Advice.OnMethodEnter
    public static void askTheGuard(@Advice.Origin("#t.#m") String method, @Advice.This(optional = true) Object target,
            @Advice.AllArguments Object[] arguments) throws ReflectiveOperationException {
        Object refusal = Class.forName(GUARD, true, ClassLoader.getSystemClassLoader())
                .getMethod("refusalOf", String.class, Object.class, Object[].class)
                .invoke(null, method, target, arguments);
        if (refusal != null) {
            throw (SecurityException) refusal;
        }
    }
}
