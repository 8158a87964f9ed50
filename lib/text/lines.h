/* Reading a text line by line, whatever its line ends. */
#ifndef LIB_TEXT_LINES_H
#define LIB_TEXT_LINES_H

#include "text/span.h"

typedef struct games_lines {
    games_span rest;
    int number; /* Of the line read last, from 1. */
} games_lines;

/* Starts on a file's text, past its BOM. It refuses UTF-16, by name. */
games_status games_lines_open(games_lines *lines, games_span text, games_error *error);

/* The next line as it stands, without its LF, CRLF or CR. False at the end. */
bool games_lines_next_raw(games_lines *lines, games_span *line);

/* The next line that is neither blank nor a `#` comment, trimmed. False at the end. */
bool games_lines_next(games_lines *lines, games_span *line);

#endif
