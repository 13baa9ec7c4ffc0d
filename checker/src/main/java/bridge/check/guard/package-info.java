/** Keeps a solution's code to its own folders, and from processes and connections. It runs in a child JVM. */
package bridge.check.guard;
