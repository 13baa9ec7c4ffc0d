/** Messages in Korean and English, and text from outside made safe to read and to print. */
package bridge.text;
