/** One class for each kind of mistake, with its matcher, its repair and its hint. */
package bridge.check.mistakes;
