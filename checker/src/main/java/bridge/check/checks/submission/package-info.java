/** The check of what the last commit holds. */
package bridge.check.checks.submission;
