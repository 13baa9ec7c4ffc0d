/** The checks that judge how a solution plays, and the diagnosis of a game that went wrong. */
package bridge.check.play;
