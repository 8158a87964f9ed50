/* Whose side a seat takes: what it wants for each player, given what it believes. */
#ifndef LIB_GAMES_BANG_BOTS_NORMAL_STANCE_H
#define LIB_GAMES_BANG_BOTS_NORMAL_STANCE_H

#include "games/bang/bots/normal/weights.h"
#include "games/bang/table/game.h"

/* It holds for a whole turn, unless somebody dies. */
typedef struct bang_stance {
    double enmity[BANG_MAX_PLAYERS];  /* Above 0 for a seat that it wants hurt. */
    double reward[BANG_MAX_PLAYERS];  /* What it expects from the rules for killing a seat. */
    double blunder[BANG_MAX_PLAYERS]; /* The chance that this would cost it all its cards. */
} bang_stance;

void bang_take_stance(const bang_game *game, int seat, const bang_weights *weights,
                      bang_stance *stance);

/* The seat whose death would win the game for `seat` while others live, or GAMES_NOBODY. */
int bang_prey_of(const bang_game *game, int seat);

/* The seat that must stay alive for `seat` to win, or GAMES_NOBODY. */
static inline int bang_protected_seat(const bang_game *game, int seat)
{
    bang_role role = game->seats[seat].role;
    bool guards = role == BANG_DEPUTY || (role == BANG_RENEGADE && game->living_count > 2);
    return guards ? game->sheriff : GAMES_NOBODY;
}

#endif
