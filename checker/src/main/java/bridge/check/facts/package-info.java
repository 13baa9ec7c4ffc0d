/** What a compilation learns for the checks that are judged after it. */
package bridge.check.facts;
