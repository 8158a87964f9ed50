/* Whose side a seat takes: what it wants for each player, given what it believes. */
#ifndef LIB_BOT_BANG_STANCE_H
#define LIB_BOT_BANG_STANCE_H

#include "bang/rules/attacks.h"
#include "bang/rules/distance.h"
#include "bang/rules/in_play.h"
#include "bang/rules/life.h"
#include "bang/table/hands.h"

/* It holds for a whole turn, unless somebody dies. */
typedef struct bang_stance {
    double enmity[BANG_MAX_PLAYERS]; /* Above 0 for a seat that it wants hurt. */
    double outlaw_chance[BANG_MAX_PLAYERS];
} bang_stance;

void bang_take_stance(const bang_game *game, int seat, bang_stance *stance);

/* The seat that `seat` loses without, or GAMES_NOBODY. */
static inline int bang_ward_of(const bang_game *game, int seat)
{
    bang_role role = game->seats[seat].role;
    bool guards = role == BANG_DEPUTY || (role == BANG_RENEGADE && game->living_count > 2);
    return guards ? game->sheriff : GAMES_NOBODY;
}

#endif
