/** A recorded game as lines, set against those of our own game. */
package bridge.check.transcript;
