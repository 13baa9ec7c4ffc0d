/** Child JVMs and temporary files, which keep a solution from harming or outliving the checker. */
package bridge.check.process;
