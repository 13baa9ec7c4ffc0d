/** The command line: its options, its help and its mistakes. Start at {@code Main}. */
package bridge.cli;
