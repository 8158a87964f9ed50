/* The inside of a games_voice, and the teller that it makes for a state. */
#ifndef LIB_NARRATION_VOICE_H
#define LIB_NARRATION_VOICE_H

#include "narration/teller.h"

#include <games/words.h>

/* English for NULL. */
const games_phrasebook *games_voice_book(const games_voice *voice);

/* The voice's own games, as a list that may be NULL. */
const games_rules *const *games_voice_games(const games_voice *voice);

/* A teller, with what it points to. */
typedef struct games_speaker {
    games_teller teller;
    games_narrator narrator;
    games_phrasebook book;
    games_shown_name names[GAMES_MAX_SEATS];
} games_speaker;

void games_speaker_init(games_speaker *speaker, const games_state *state, int viewer,
                        const games_voice *voice);

#endif
