/** The only code that names JUnit or Mockito. It runs in a child JVM that has them on its class path. */
package bridge.check.harness.junit;
