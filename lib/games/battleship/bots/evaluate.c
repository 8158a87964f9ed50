/* A game is a race, and rollouts on drawn fleets tell how many misses each seat has ahead of it.
 * A shot other than the one chosen adds a part of one miss: no more, since it can only teach. */
#include "games/battleship/bots/advice.h"

#include "games/battleship/bots/bots.h"
#include "games/battleship/bots/rollout.h"
#include "games/battleship/game.h"

/* Keeps an estimate short of certainty, and shots in their order when the race is all but over. */
static const double DOUBT = 1e-4;

/* Of two shots that do about as much, this puts the likelier hit first, as a player would. */
static const double LIKELINESS = 0.05;

/* A mean is rounded to a power of two, so that a wasted shot adds exactly one to it. */
enum { PARTS_OF_A_SHOT = 1024 };

/* What a seat needs to sink the fleet that it shoots at. */
typedef struct outlook {
    int hits;
    int rollouts;
    int with_misses[BS_MAX_CELLS]; /* How many rollouts had so many. */
} outlook;

/* How the seat to move stands. */
typedef struct race {
    double shots;              /* To come, if it plays alone. */
    double chance;             /* Of winning a match. */
    double chance_after_waste; /* The same, with one shot thrown away. */
} race;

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

static double most(double a, double b)
{
    return a > b ? a : b;
}

/* The part of a shot that is wasted on each cell. A hit never is, and nor is a miss that does as
 * much as any shot to find the hidden ships or to finish the wounded. */
NOINLINE static void rate_waste(const bs_view *view, const bs_workspace *work,
                                const bs_heatmap chances, bs_heatmap waste)
{
    bs_heatmap unshot;
    bs_heatmap finishing;
    bs_heatmap_of(view, &view->unshot, unshot);
    for (int spot = 0; spot < bs_heatmap_size(view); spot++)
        finishing[spot] = unshot[spot] * work->belief.wounded[spot];
    bs_heatmap_normalise(view, finishing);
    double need = bs_need_to_hunt(&work->belief);
    for (int spot = 0; spot < bs_heatmap_size(view); spot++) {
        /* A hunt has many shots that are nearly as good, so only a far weaker one loses much. */
        double shortfall = 1 - need * work->hunting[spot];
        double use = most(chances[spot], most(finishing[spot], 1 - shortfall * shortfall));
        use += LIKELINESS * (chances[spot] - use);
        waste[spot] = unshot[spot] * chances[spot] > 0 ? 1 - use : 1;
    }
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

/* It leaves `walk` at the grid that the seat to move shoots at. */
NOINLINE static race run_race(games_decision *decision, bs_fleets *walk)
{
    const bs_game *game = (const bs_game *)decision->state;
    outlook own;
    if (game->base.players == 1) {
        look_ahead(decision, 0, walk, &own);
        return (race){.shots = mean_shots(&own)};
    }
    /* The rival's outlook is its own too: it takes no note of where the ships truly are. */
    outlook rival;
    look_ahead(decision, 1 - game->base.to_move, walk, &rival);
    look_ahead(decision, game->base.to_move, walk, &own);
    /* Where a hit earns another shot, only misses take a turn. */
    int lead = game->again ? 0 : rival.hits - own.hits;
    return (race){.chance = chance_within(&own, &rival, lead),
                  .chance_after_waste = chance_within(&own, &rival, lead - 1)};
}

static double value_of(race ahead, double waste)
{
    double chance = ahead.chance + waste * (ahead.chance_after_waste - ahead.chance);
    return 2 * ((1 - 3 * DOUBT) * chance + DOUBT * (2 - waste)) - 1;
}

NOINLINE static void fill_evaluations(games_decision *decision, games_action choice, race ahead,
                                      bs_fleets *walk)
{
    const bs_game *game = (const bs_game *)decision->state;
    const bs_view *view = &walk->view;
    bs_heatmap chances;
    bs_heatmap wastes;
    /* Rough chances will do, as they count for a part of one shot. */
    bs_fleets_chances(walk, bs_fleets_to_draw(decision) / 4, chances);
    rate_waste(view, decision->scratch, chances, wastes);
    wastes[bs_spot_of(view, (unsigned)choice)] = 0;
    int sure_win = is_sure_hit(view, chances, choice) ? length_of_sure_win(game, view, chances) : 0;
    for (size_t i = 0; i < decision->legal_count; i++) {
        games_evaluation *move = &decision->evaluations[i];
        double waste = wastes[bs_spot_of(view, (unsigned)move->action)];
        if (sure_win > 0 && is_sure_hit(view, chances, move->action))
            *move = (games_evaluation){move->action, true, 1, sure_win};
        else if (game->base.players == 1)
            *move = (games_evaluation){move->action, false, 1, ahead.shots + waste};
        else
            move->value = value_of(ahead, waste);
    }
}

NOINLINE void bs_evaluate_shots(games_decision *decision, games_action choice)
{
    bs_fleets walk;
    fill_evaluations(decision, choice, run_race(decision, &walk), &walk);
}
