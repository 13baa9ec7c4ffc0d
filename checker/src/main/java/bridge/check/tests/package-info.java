/** The checks that run tests on the real JUnit: the course's three, and the solution's own. */
package bridge.check.tests;
