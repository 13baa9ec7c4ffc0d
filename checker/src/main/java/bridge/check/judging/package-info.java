/** How a check is declared, and the runner that orders and skips checks. */
package bridge.check.judging;
