#include "games/bang/bots/advice/certainty.h"

#include "games/bang/engine/engine.h"

#include <string.h>

/* A hand needs no such care: whoever holds a card is asked before being hurt, so the game goes on.
 */
static bool took_luck(const bang_game *before, const bang_game *after)
{
    return after->draw_pile.count != before->draw_pile.count ||
           after->rng.state != before->rng.state;
}

static int result_with(const bang_game *game, const bang_assignment *assignment, games_action move)
{
    bang_game after;
    memcpy(&after, game, sizeof after);
    for (int seat = 0; seat < game->base.players; seat++)
        after.seats[seat].role = assignment->roles[seat];
    bang_apply_legal(&after, move);
    if (!games_is_over(&after.base) || took_luck(game, &after))
        return 0;
    return BANG_HAS(after.winners, game->base.to_move) ? 1 : -1;
}

int bang_sure_result(const bang_game *game, const bang_belief *belief, games_action move)
{
    int result = result_with(game, &belief->assignments[0], move);
    for (int i = 1; result != 0 && i < belief->count; i++)
        if (result_with(game, &belief->assignments[i], move) != result)
            return 0;
    return result;
}
