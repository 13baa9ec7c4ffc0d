/** Findings written out for people and for programs. */
package bridge.check.report;
