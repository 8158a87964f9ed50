#include "games/bang/views/resample.h"

#include "games/bang/views/clues.h"

#include <string.h>

/* Only the living have hidden roles, so no rearrangement changes which roles are alive. */
static void redeal_roles(bang_game *game, int viewer, games_rng *rng)
{
    bang_seats hidden = game->living & ~bang_roles_seen(game, viewer);
    /* In the order of the roles, so that the true order plays no part. */
    bang_list roles;
    roles.count = 0;
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
        for (int left = games_count_bits(bang_seats_with(game, role) & hidden); left > 0; left--)
            bang_list_add(&roles, (uint16_t)role);
    bang_list_shuffle(&roles, rng);
    BANG_FOR_EACH (seat, hidden)
        game->seats[seat].role = (uint8_t)bang_list_pop(&roles);
}

games_status bang_resample(games_state *state, int viewer, games_rng *rng)
{
    bang_game *game = (bang_game *)state;
    bang_unseen unseen;
    redeal_roles(game, viewer, rng);
    bang_pick_up_unseen(game, viewer, &unseen);
    bool fits_clues = bang_deal_by_clues(game, &unseen, rng);
    bang_deal_the_rest(game, &unseen, rng);
    game->rng.state = games_rng_next(rng);
    memset(&game->origin, 0, sizeof game->origin);
    return fits_clues ? GAMES_OK : GAMES_ERR_BAD_VIEW;
}
