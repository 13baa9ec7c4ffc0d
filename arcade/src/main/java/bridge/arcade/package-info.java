/** Arcade mode: the assignment's game with the whole bridge on screen and a score. Start at {@code Arcade}. */
package bridge.arcade;
