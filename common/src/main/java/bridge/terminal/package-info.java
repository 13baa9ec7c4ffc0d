/** The standard streams, their encodings, and what the terminal behind them can do. */
package bridge.terminal;
