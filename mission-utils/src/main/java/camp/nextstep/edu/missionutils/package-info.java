/** Our own implementation of the API of the course's library: a line of input, and random numbers. */
package camp.nextstep.edu.missionutils;
