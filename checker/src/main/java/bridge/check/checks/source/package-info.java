/** The checks that the compiled source decides. */
package bridge.check.checks.source;
