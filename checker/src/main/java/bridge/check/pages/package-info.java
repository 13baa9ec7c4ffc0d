/** The folder of {@code --output}: a page for each learner, whose page it is, and the overview. */
package bridge.check.pages;
