package bridge.check.source;

/** The compiler ran out of stack or memory on a solution. */
final class CompilerGaveUp extends RuntimeException {

    private static final long serialVersionUID = 1L;
}
