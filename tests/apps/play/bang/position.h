/* games-bang, resumed from a set position. */
#ifndef TESTS_APPS_PLAY_BANG_POSITION_H
#define TESTS_APPS_PLAY_BANG_POSITION_H

#include "support/files.h"
#include "support/program.h"

#include <criterion/criterion.h>

/* A Sheriff to play, then an Outlaw, a Deputy and a Renegade, named Player 1 to Player 4. */
typedef struct position {
    const char *seats[4]; /* The rest of each `seat` line; the character is `none` unless given. */
    const char *draw;
    bool from_start; /* Of the turn, before drawing. */
    bool open;
    bool dodge_city;
    const char *flags;
} position;

program_result play_from(position start, const char *input);

/* The moves in the file that `save out` wrote. */
const char *saved_moves(void);

/* The moves that some lines of input make. */
const char *moves_after(position start, const char *input);

#endif
