/* What an effect is for. A row of the rulebook gives a card's targets, reach, cost and perks, but
 * its effect is a function, which a bot cannot read. */
#ifndef LIB_GAMES_BANG_BOTS_NORMAL_SUMMARY_H
#define LIB_GAMES_BANG_BOTS_NORMAL_SUMMARY_H

#include "games/bang/table/card.h"

/* What it does to each of its targets. */
typedef enum bang_harm {
    BANG_HARMLESS,
    BANG_SHOOTS,
    BANG_DEMANDS_BANG,
    BANG_DUELS,
    BANG_STEALS,
    BANG_DISCARDS
} bang_harm;

typedef struct bang_summary {
    uint8_t harm;
    uint8_t draws;
    uint8_t heals;  /* Its target, or else its player. */
    bool heals_all; /* Every living player, in place of that. */
} bang_summary;

extern const bang_summary bang_card_summaries[BANG_KINDS];
extern const bang_summary bang_power_summaries[BANG_CHARACTERS];

#endif
