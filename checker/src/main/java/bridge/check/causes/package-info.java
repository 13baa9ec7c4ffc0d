/** Proves a suspect to be the cause of a failed game, by trying its repair. */
package bridge.check.causes;
