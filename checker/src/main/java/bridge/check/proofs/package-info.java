/** Compares the games of a solution and of its repair, to show that a patch does no damage. */
package bridge.check.proofs;
