/** The check of the course's Java style. */
package bridge.check.checks.style;
