/** Runs a solution inside a child JVM, with scripted input and random numbers, and records what it does. */
package bridge.check.harness;
