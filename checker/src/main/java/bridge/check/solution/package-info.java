/** A solution's files, its copy, and the libraries that it is built against. */
package bridge.check.solution;
