/* The words of a game that has no narrator, from its phrases, or else from its names. */
#ifndef LIB_NARRATION_PLAIN_NARRATOR_H
#define LIB_NARRATION_PLAIN_NARRATOR_H

#include "narration/teller.h"

/* The game's own narrator, with a plain entry in place of each that it lacks, but for `name`. */
games_narrator games_narrator_of(const games_rules *game);

#endif
