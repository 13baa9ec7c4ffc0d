/** What a solution is given to run, and the record of what it did. */
package bridge.check.recording;
