/** Turns failed games into findings. */
package bridge.check.explanation;
