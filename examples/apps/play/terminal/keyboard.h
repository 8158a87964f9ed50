/* Standard input byte by byte, and the keys that are pressed while no question is asked. */
#ifndef PLAY_TERMINAL_KEYBOARD_H
#define PLAY_TERMINAL_KEYBOARD_H

#include <stdbool.h>
#include <stddef.h>

/* Looks at standard input. It comes before anything is read. */
void open_input(void);

/* Whether the input is a terminal, or was one until it closed. */
bool at_keyboard(void);

/* EOF at the end of input, or when `wait_for` is cut short. */
int next_byte(void);

/* Whether a line was typed ahead, or comes before the keyboard has had time to fall quiet. If not,
 * any half-typed line is dropped. Always false in a pipe, where every line is meant. */
bool input_is_pending(void);

/* Gives a person time to read. Any key ends it, and all others until `read_early_line` is false. It
 * does not wait in a pipe. */
void let_read(int milliseconds);

/* The next line of what was typed since a key ended a pause; false if none is left. A line that has
 * been begun is read to its end, or dropped once the keyboard is quiet, so that its second half
 * cannot pass for an answer. */
bool read_early_line(char *line, size_t room);

#endif
