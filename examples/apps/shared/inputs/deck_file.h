/* A deck, from a table with the columns kind, rank, suit and perhaps count. */
#ifndef SHARED_INPUTS_DECK_FILE_H
#define SHARED_INPUTS_DECK_FILE_H

#include "sheet.h"

#include <games/bang.h>

enum { DECK_MAX_BYTES = 1024 * 1024 };

typedef enum deck_fault {
    DECK_OK,
    DECK_NO_HEADER,
    DECK_OPEN_QUOTE,
    DECK_NO_CARDS,
    DECK_TOO_MANY_CARDS,
    DECK_COLUMN_TWICE, /* From here on, a cell is at fault. */
    DECK_BAD_KIND,
    DECK_BAD_RANK,
    DECK_BAD_SUIT,
    DECK_BAD_COUNT
} deck_fault;

typedef struct deck_file {
    bang_card cards[BANG_MAX_CARDS];
    size_t count;
    deck_fault fault;
    int line; /* Of the fault, from 1. */

    /* These are as they were read: not safe to print. */
    char cell[CELL_SIZE];        /* The one at fault. */
    char counted_by[CELL_SIZE];  /* The heading of the counts, or empty. */
    char ignored[2 * CELL_SIZE]; /* A list of the other columns that hold whole numbers. */
} deck_file;

/* The text is as read_text_file() gives it. */
deck_file read_deck(const char *text);

#endif
