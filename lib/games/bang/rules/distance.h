/* Who is alive, and how far apart. */
#ifndef LIB_GAMES_BANG_RULES_DISTANCE_H
#define LIB_GAMES_BANG_RULES_DISTANCE_H

#include "games/bang/table/game.h"

void bang_set_living(bang_game *game, bang_seats living);

/* How far `seat` sees `target`: two different living players. */
static inline int bang_distance(const bang_game *game, int seat, int target)
{
    int steps = (uint8_t)(game->steps[seat] >> 8 * target);
    int distance = steps + game->seats[target].perks.further - game->seats[seat].perks.nearer;
    return distance > 1 ? distance : 1;
}

static inline int bang_range(const bang_game *game, int seat)
{
    int range = game->seats[seat].perks.range;
    return range > 1 ? range : 1;
}

/* The other living seats that `seat` sees at `distance`, from 1 to 100, or nearer. It is
 * bang_distance() for the whole table at once, since it is asked for so often. */
static inline bang_seats bang_seats_within(const bang_game *game, int seat, int distance)
{
    const bang_per_seat each = UINT64_C(0x0101010101010101);
    bang_per_seat limits = (0x80U + (unsigned)distance + game->seats[seat].perks.nearer) * each;
    bang_per_seat within = (limits - game->steps[seat] - game->further) >> 7 & each;
    return (bang_seats)(within * UINT64_C(0x0102040810204080) >> 56) & game->living &
           ~BANG_BIT(seat);
}

/* The other living seats that the player whose turn it is can reach. */
static inline bang_seats bang_seats_in_reach(const bang_game *game, bang_reach reach)
{
    return game->in_reach[reach];
}

/* Follows every change of the turn, of the living or of a seat's perks. */
void bang_measure_reach(bang_game *game);

#endif
