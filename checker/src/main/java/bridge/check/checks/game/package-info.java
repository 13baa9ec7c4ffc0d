/** The checks that play a solution. */
package bridge.check.checks.game;
