/** The only code that names Checkstyle. It runs in a child JVM that has it on its class path. */
package bridge.check.checks.style.checkstyle;
