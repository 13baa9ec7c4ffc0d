/** Bridges that a number decides, so that players can share them. */
package bridge.seed;
