/* A table that a spreadsheet saved as text, whose columns are found by their headings. */
#ifndef SHARED_INPUTS_SHEET_H
#define SHARED_INPUTS_SHEET_H

#include <games/core.h>

#include <stdbool.h>
#include <stdint.h>

enum { CELL_SIZE = GAMES_MAX_SPEC + 1, MAX_COLUMNS = 20, MAX_PLACES = 256 };

/* The columns that a reader wants. Each has folded spellings, which "|" separates, best first. */
typedef struct headings {
    const char *const *spellings;
    int count;
    int required; /* A row is a header if it names this many of the first columns. */
} headings;

typedef struct header {
    const char *text; /* Where the row starts. */
    int line;
    char separator;
    int place[MAX_COLUMNS]; /* Of each column in a row, from 1; 0 if it is missing. */
    int width;              /* The place of the last heading. */
    int twice;              /* The place of a heading that repeats a column's, or 0. */
} header;

typedef struct sheet {
    const char *next; /* What is left to read. */
    int line;         /* Of `next`, from 1. */
    header header;
    bool unread_numbers[MAX_PLACES]; /* By place: whether another column had a whole number. */
} sheet;

typedef struct row {
    const char *text; /* Where it starts. */
    int line;
    int width;                          /* How many cells it has. */
    char cells[MAX_COLUMNS][CELL_SIZE]; /* By column, without quotes and blanks, cut to fit. */
    bool open_quote;                    /* Whether a quote that opens a cell never closes it. */
    bool too_wide;                      /* Whether it goes on past the last heading. */
} row;

/* Moves past the first header, whichever separator it has. False, in place, if there is none. */
bool find_header(sheet *from, const headings *wanted);

/* Reads the next row. False at the end. */
bool read_row(sheet *from, row *into);

/* If the row just read is a header, as in tables joined end to end, later rows follow it. */
bool take_as_header(sheet *from, const row *last, const headings *wanted);

/* The heading at a place, which may be empty. */
void heading_at(const header *columns, int place, char cell[CELL_SIZE]);

/* Reads a number up to `most`, which may be written "10.0" or "10,00". It refuses what may have
 * been rounded ("1.2E+18"), and "10,000" where that could mean thousands. */
bool whole_number(const char *cell, uint64_t most, uint64_t *number);

#endif
