/** How a check is declared, and the one runner that orders and skips checks. */
package bridge.check.run;
