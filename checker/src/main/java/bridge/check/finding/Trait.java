package bridge.check.finding;

/** What is known of a {@link CheckId} apart from any solution. */
enum Trait {
    /** Its failure fails the command. */
    REQUIRED,
    /** Advice that the assignment asks for. */
    ASKED_FOR,
    /** It is shown before the others of its level, whose failures it often explains or outweighs. */
    FIRST,
    /** It fails on a fault in how the solution plays, which the solution's own tests may find too. */
    GAME
}
