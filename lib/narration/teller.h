/* What narrators share beyond extras.h. */
#ifndef LIB_NARRATION_TELLER_H
#define LIB_NARRATION_TELLER_H

#include "engine/events.h"
#include "engine/game.h"
#include "text/say.h"

/* Room for a name that was cut short and numbered. */
typedef char games_shown_name[GAMES_MAX_NAME + sizeof "... (7)"];

/* A teller that has yet to be given its names. */
games_teller games_teller_for(const games_state *state, int viewer, const games_phrasebook *book);

/* A seat as a slot: its name, or "you". */
games_slot games_person(const games_teller *teller, const char *slot, int seat);

/* The game's phrase GROUP.NAME, or NULL. */
const char *games_own_phrase(const games_teller *teller, const char *group, const char *name);

/* A word of a move or the name of a value, translated if the game has a phrase for it. */
const char *games_own_word(const games_teller *teller, const char *word);

#endif
