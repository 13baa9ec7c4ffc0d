/** Writes the code of repairs: it moves, removes and adds statements and methods. */
package bridge.check.rewriting;
