/* What a mark in an empty cell would make along one line. The names are those of five in a row: on
 * any board a four lacks one mark, a three two, and a two three. */
#ifndef LIB_GAMES_MNK_BOTS_LEARNT_PATTERN_H
#define LIB_GAMES_MNK_BOTS_LEARNT_PATTERN_H

#include <stdint.h>

/* Each name starts a range. A pattern is higher in it the more ways it has to grow. */
enum {
    MNK_DEAD = 0,   /* No line fits. */
    MNK_BARE = 1,   /* Less than a two, and the mark would stand alone. */
    MNK_SPARSE = 6, /* Less than a two, with other marks. */
    MNK_TWO = 10,
    MNK_THREE = 22,
    MNK_OPEN_THREE = 25, /* One more mark makes an open four. */
    MNK_FOUR = 31,
    MNK_OPEN_FOUR = 34, /* Two cells complete it. */
    MNK_FIVE = 35,
    MNK_PATTERNS
};

/* What a seat has on one side of a cell: a bit for each of its marks, from the nearest, and above
 * them a bit for where its room ends. It has at most `line - 1` cells. */
typedef uint32_t mnk_arm;

int mnk_pattern_of(mnk_arm ahead, mnk_arm behind, int line);

#endif
