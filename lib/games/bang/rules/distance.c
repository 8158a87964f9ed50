#include "games/bang/rules/distance.h"

#include <string.h>

void bang_measure_reach(bang_game *game)
{
    int seat = game->turn;
    bang_seats neighbours = bang_seats_within(game, seat, 1);
    bang_seats in_range = bang_seats_within(game, seat, bang_range(game, seat));
    game->in_reach[BANG_ANY_DISTANCE] = (uint8_t)(game->living & ~BANG_BIT(seat));
    game->in_reach[BANG_DISTANCE_ONE] = (uint8_t)neighbours;
    game->in_reach[BANG_WEAPON_RANGE] = (uint8_t)in_range;
}

void bang_set_living(bang_game *game, bang_seats living)
{
    game->living = (uint8_t)living;
    game->living_count = (uint8_t)games_count_bits(living);
    memset(game->steps, 0, sizeof game->steps);
    BANG_FOR_EACH (seat, living) {
        int other = seat;
        for (int steps = 1; steps <= game->living_count / 2; steps++) {
            other = bang_next_living(game, other);
            game->steps[seat] |= (bang_per_seat)steps << 8 * other;
            game->steps[other] |= (bang_per_seat)steps << 8 * seat;
        }
    }
    bang_measure_reach(game);
}
