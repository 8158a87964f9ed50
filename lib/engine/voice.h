/* The inside of a games_voice, and the teller that it makes for a state. */
#ifndef LIB_ENGINE_VOICE_H
#define LIB_ENGINE_VOICE_H

#include "engine/teller.h"

#include <games/words.h>

/* English for NULL. */
const games_phrasebook *games_voice_book(const games_voice *voice);

void games_teller_init(games_teller *teller, const games_narrator *narrator,
                       const games_state *state, int viewer, const games_voice *voice);

#endif
