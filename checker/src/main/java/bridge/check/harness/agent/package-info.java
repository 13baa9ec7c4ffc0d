/** The only code that names Byte Buddy. It runs in a child JVM that has its agent. */
package bridge.check.harness.agent;
