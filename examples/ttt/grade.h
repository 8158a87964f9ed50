/* --state: a grader of boards. */
#ifndef TTT_GRADE_H
#define TTT_GRADE_H

/* Prints the state of the board on standard input, and returns the exit status. */
int grade_board(void);

#endif
