#include "bang/rules/distance.h"

#include <string.h>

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
}

int bang_distance(const bang_game *game, int seat, int target)
{
    int steps = (uint8_t)(game->steps[seat] >> 8 * target);
    int distance = steps + game->seats[target].perks.further - game->seats[seat].perks.nearer;
    return distance > 1 ? distance : 1;
}
