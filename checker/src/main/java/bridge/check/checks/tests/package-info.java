/** The checks on tests: the course's three, and the solution's own. */
package bridge.check.checks.tests;
