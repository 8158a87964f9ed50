/* --state: a grader of boards. */
#ifndef PLAY_TTT_GRADE_H
#define PLAY_TTT_GRADE_H

/* Prints the state of the board on standard input, and returns the exit status. */
int grade_board(void);

/* The same for a board on each line. Each gets a line, which for a bad one starts with "error: ".
 */
int grade_each_board(void);

#endif
