/* A game is a race, and rollouts on drawn fleets tell how many misses each seat has ahead of it.
 * A shot other than the one chosen adds a part of one miss: no more, since it can only teach. */
#include "games/battleship/bots/advice.h"

#include "games/battleship/bots/bots.h"
#include "games/battleship/bots/rollout.h"
#include "games/battleship/game.h"

/* Keeps an estimate short of certainty, and shots in their order when the race is all but over. */
static const double DOUBT = 1e-4;

/* A mean is rounded to a power of two, so that a wasted shot adds exactly one to it. */
enum { PARTS_OF_A_SHOT = 1024 };

/* What a seat needs to sink the fleet that it shoots at. */
typedef struct outlook {
    int hits;
    int rollouts;
    int with_misses[BS_MAX_CELLS]; /* How many rollouts had so many. */
} outlook;

/* It leaves `walk` at the grid that the seat shoots at. */
static void look_ahead(games_decision *decision, int seat, bs_fleets *walk, outlook *ahead)
{
    const bs_game *game = (const bs_game *)decision->state;
    int target = bs_target_of(game, seat);
    *ahead = (outlook){.hits = game->grids[target].life, .rollouts = bs_fleets_to_draw(decision)};
    bs_fleets_start(walk, game, target, &decision->rng);
    for (int i = 0; i < ahead->rollouts; i++) {
        bs_fleets_next(walk);
        ahead->with_misses[bs_rollout(&walk->view, walk->ships, walk->puzzle.count)]++;
    }
}

static double mean_shots(const outlook *ahead)
{
    int64_t misses = 0;
    for (int count = 0; count < BS_MAX_CELLS; count++)
        misses += (int64_t)count * ahead->with_misses[count];
    int64_t parts = misses * PARTS_OF_A_SHOT / ahead->rollouts;
    return ahead->hits + (double)parts / PARTS_OF_A_SHOT;
}

/* The chance that a seat makes at most `lead` misses more than its rival. */
static double chance_within(const outlook *own, const outlook *rival, int lead)
{
    double pairs = 0;
    int within = 0;
    for (int misses = 0, next = 0; misses < BS_MAX_CELLS; misses++) {
        for (; next <= misses + lead && next < BS_MAX_CELLS; next++)
            within += own->with_misses[next];
        pairs += (double)within * rival->with_misses[misses];
    }
    return pairs / own->rollouts / rival->rollouts;
}

/* The part of a shot that is wasted. A hit never is, and nor is a miss that does as much as any
 * shot to find the hidden ships or to finish the wounded. */
static double waste_of(const bs_view *view, const bs_workspace *work, const bs_heatmap chances,
                       unsigned cell)
{
    int spot = bs_spot_of(view, cell);
    if (!bs_cells_have(&view->unshot, cell) || chances[spot] == 0)
        return 1;
    double finishing =
        work->belief.wounded[spot] / (bs_heatmap_peak(view, work->belief.wounded) + BS_EPSILON);
    double hunting = bs_need_to_hunt(&work->belief) * work->hunting[spot];
    double use = finishing > hunting ? finishing : hunting;
    return 1 - (use > chances[spot] ? use : chances[spot]);
}

/* The moves to the end if the seat to move knows where every ship is and cannot be caught, or 0. */
static int length_of_sure_win(const bs_game *game, const bs_view *view, const bs_heatmap chances)
{
    int sure = -bs_cells_count(&view->hits);
    for (int spot = 0; spot < bs_heatmap_size(view); spot++)
        sure += chances[spot] == 1;
    if (sure < game->grids[bs_target_of(game, game->base.to_move)].life)
        return 0;
    if (game->base.players == 1 || game->again)
        return sure;
    return game->grids[game->base.to_move].life >= sure ? 2 * sure - 1 : 0;
}

static bool is_sure_hit(const bs_view *view, const bs_heatmap chances, games_action shot)
{
    return bs_cells_have(&view->unshot, (unsigned)shot) &&
           chances[bs_spot_of(view, (unsigned)shot)] == 1;
}

NOINLINE void bs_evaluate_shots(games_decision *decision, games_action choice)
{
    const bs_game *game = (const bs_game *)decision->state;
    bool alone = game->base.players == 1;
    bs_fleets walk;
    outlook own;
    outlook rival;
    /* The rival's own outlook, which takes no note of where our ships truly are. */
    if (!alone)
        look_ahead(decision, 1 - game->base.to_move, &walk, &rival);
    look_ahead(decision, game->base.to_move, &walk, &own);
    /* Where a hit earns another shot, only misses take a turn. */
    int lead = alone || game->again ? 0 : rival.hits - own.hits;
    double on_time = alone ? 1 : chance_within(&own, &rival, lead);
    double late = alone ? 1 : chance_within(&own, &rival, lead - 1);
    double shots = mean_shots(&own);

    const bs_view *view = &walk.view;
    bs_heatmap chances;
    bs_fleets_chances(&walk, bs_fleets_to_draw(decision) / 4, chances);
    int sure_win = is_sure_hit(view, chances, choice) ? length_of_sure_win(game, view, chances) : 0;
    for (size_t i = 0; i < decision->legal_count; i++) {
        games_evaluation *move = &decision->evaluations[i];
        double waste = move->action != choice
                           ? waste_of(view, decision->scratch, chances, (unsigned)move->action)
                           : 0;
        double chance =
            (1 - 3 * DOUBT) * (on_time + waste * (late - on_time)) + DOUBT * (2 - waste);
        if (sure_win > 0 && is_sure_hit(view, chances, move->action))
            *move = (games_evaluation){move->action, true, 1, sure_win};
        else if (alone)
            *move = (games_evaluation){move->action, false, 1, shots + waste};
        else
            move->value = 2 * chance - 1;
    }
}
