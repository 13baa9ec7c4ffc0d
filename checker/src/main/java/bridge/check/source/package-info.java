/** Reads and compiles a solution, and holds the checks that judge its source. */
package bridge.check.source;
