/** What a game must show, and the words for one that does not. */
package bridge.check.expectation;
