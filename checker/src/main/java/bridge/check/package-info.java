/** The checker, in one direction: read the folder, compile, play, judge, report. Start at {@code FolderChecker}. */
package bridge.check;
