/**
 * The checks that judge how a solution plays. {@code Referee} lists them.
 *
 * <ul>
 * <li>{@code Script}: a bridge and the lines to type. A {@code Scenario} is scripts that share a class loader.
 * <li>{@code SolutionRunner}: plays a scenario to the solution. The real one is a {@code Sitting}.
 * <li>{@code PlayedGame}: a script, with what the solution did. {@code PlayedGames} plays each once, on demand.
 * <li>{@code ReferenceGame}: what our own game prints for a script.
 * <li>{@code Transcript}: a game's output as {@code Line}s. Each has a {@code LineKind}, and may state a fact.
 * <li>{@code Expectation}: what a game must show, such as {@code SameAsReference} or {@code Recovery}.
 * <li>{@code FailedGames}: games that miss an expectation. It makes the finding, from the rest:
 * <li>{@code Diff}: expected beside printed lines, as {@code Row}s. A {@code Hunk} is the rows of one difference.
 * <li>{@code Headline} says what went wrong, {@code Excerpt} shows it, and a {@code Hint} says why.
 * <li>{@code Cause}: lines whose repair got a game past its fault. {@code WrongTurn} and {@code BadValueTrials} try.
 * <li>{@code ReplayWriter}: the JUnit test that plays a failed game again.
 * </ul>
 */
package bridge.check.play;
