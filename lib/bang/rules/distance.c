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
