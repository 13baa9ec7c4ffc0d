/** What a check is called, and what it found. */
package bridge.check.finding;
