/** Our own implementation of the course's test support, for the game's tests and for those of a solution. */
package camp.nextstep.edu.missionutils.test;
