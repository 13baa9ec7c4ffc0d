/** Plays games to a solution, each once, within its time. */
package bridge.check.games;
