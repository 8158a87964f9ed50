/* The scores of early positions of four in a row, which take long to solve. */
#ifndef LIB_GAMES_MNK_SOLVER_BOOK_H
#define LIB_GAMES_MNK_SOLVER_BOOK_H

#include "games/mnk/solver/bitboard.h"

/* A book is lines of entries in the order of their codes. An entry is its code, less the one before
 * it in the line, and then its score, in letters that C takes as they are. */
enum { MNK_BOOK_LINE = 92, MNK_BOOK_DEEPEST = 16 };
enum {
    MNK_BOOK_BASE = 28,
    MNK_BOOK_LAST_DIGIT = '#', /* A number ends with a digit from here, */
    MNK_BOOK_DIGIT = '@',      /* after any from here, the highest first. */
    MNK_BOOK_DRAW = 'l'        /* A score is added to this. */
};

typedef struct mnk_book {
    const char (*lines)[MNK_BOOK_LINE];
    size_t count;
} mnk_book;

/* The library's own, from generated/book.c. */
mnk_book mnk_opening_book(void);

/* A number that only this position and its mirror image have, and that is small if it has few
 * marks. They must be no more than MNK_BOOK_DEEPEST. */
uint64_t mnk_book_code(mnk_position position);

bool mnk_book_find(mnk_book book, mnk_position position, int *score);

#endif
