/** The JDK's compiler, and questions about the syntax and the symbols that it finds. */
package bridge.check.javac;
