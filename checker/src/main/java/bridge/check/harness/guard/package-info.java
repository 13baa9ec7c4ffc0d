/** Keeps a solution's code to its own folders, and from processes and connections. */
package bridge.check.harness.guard;
