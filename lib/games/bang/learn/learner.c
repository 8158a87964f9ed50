#include "games/bang/learn/learner.h"

#include "games/bang/engine/engine.h"
#include "games/bang/learn/indexes.h"
#include "games/bang/learn/observation.h"

static void plan(const games_state *state, games_plan *plan)
{
    bang_plan_observation((const bang_game *)state, plan);
    bang_plan_indexes((const bang_game *)state, plan);
    plan->is_dealt = true;
}

static void play(const games_plan *plan, games_state *state, void *notes, games_action action)
{
    (void)plan, (void)notes;
    bang_apply_legal((bang_game *)state, action);
}

static void prefetch(const games_row *row, int32_t index)
{
    enum { LINE = 64 };
    const bang_game *game = (const bang_game *)row->state;
    (void)index;
    for (size_t offset = 0; offset < offsetof(bang_game, hands); offset += LINE)
        PREFETCH((const char *)game + offset);
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++) {
        PREFETCH(&game->hands[seat]);
        PREFETCH(game->hands[seat].known_to);
    }
    PREFETCH(game->laid);
    PREFETCH(&game->held_over);
    for (size_t offset = 0; offset < 2 * (size_t)LINE; offset += LINE) {
        PREFETCH((const char *)&game->draw_pile + offset);
        PREFETCH((const char *)&game->discard_pile + offset);
    }
}

const games_learner bang_learner = {.plan = plan,
                                    .observe = bang_observe,
                                    .allow = bang_allow,
                                    .action_at = bang_action_at,
                                    .index_of = bang_index_of,
                                    .play = play,
                                    .prefetch = prefetch};
