/* The race only has to find the best move. So it is carried on: the moves that it left out join in,
 * and each runs beside the winner until the gap between them is known well enough. */
#include "games/bang/bots/advice/evaluation.h"

#include "games/bang/bots/advice/calibration.h"
#include "games/bang/bots/advice/certainty.h"
#include "games/bang/bots/hard/playout.h"

enum {
    LEAST_WORLDS = 4,       /* For each move, whatever the budget. */
    TRUSTED_WORLDS = 12,    /* With fewer, a small variance may be luck. */
    PLAYOUTS_PER_WORLD = 16 /* The choice runs in one world for so many of the budget. */
};

/* The standard error at which a gap is known: in the chance of winning, or as a share of the gap.
 */
static const double fine_error = 0.01;
static const double fine_share = 0.15;

typedef struct appraisal {
    const bang_game *game;
    bang_alternative *moves; /* The first is the choice. */
    int count;
    int worlds;   /* That the choice has run in, */
    double total; /* and the sum of its results. */
} appraisal;

static bool are_alike(const bang_game *game, games_action a, games_action b)
{
    bang_face first = bang_card_of(a), second = bang_card_of(b);
    return a == b || ((a ^ BANG_MOVE(0, first)) == (b ^ BANG_MOVE(0, second)) &&
                      bang_game_cards_alike(game, bang_face_card(first), bang_face_card(second)));
}

/* The move that stands for `action`, which is added, with `gap`, if there is none. */
static const bang_alternative *enter(appraisal *work, games_action action, bang_gap gap)
{
    for (int i = 0; i < work->count; i++)
        if (are_alike(work->game, work->moves[i].action, action))
            return &work->moves[i];
    work->moves[work->count] = (bang_alternative){action, gap};
    return &work->moves[work->count++];
}

static bool is_known(bang_gap gap)
{
    double allowed = fine_error * gap.worlds;
    return gap.worlds >= TRUSTED_WORLDS &&
           bang_gap_variance(gap) <=
               allowed * allowed + fine_share * fine_share * gap.total * gap.total;
}

static bool runs_on(bang_gap gap, bool has_budget)
{
    return gap.worlds < LEAST_WORLDS || (has_budget && !is_known(gap));
}

static bool any_runs_on(const appraisal *work, bool has_budget)
{
    for (int i = 1; i < work->count; i++)
        if (runs_on(work->moves[i].gap, has_budget))
            return true;
    return false;
}

/* It spends half as much as the race may. */
static void run_on(appraisal *work, int playouts, bang_search_room *room, games_rng *rng)
{
    const bang_model model = {&bang_tuned_weights, &bang_trained_networks};
    int least_worlds = LEAST_WORLDS + playouts / PLAYOUTS_PER_WORLD;
    int left = playouts / 2;
    int64_t effort = 0, most_effort = (int64_t)left * BANG_EFFORT_PER_PLAYOUT;
    for (;;) {
        bool has_budget = left > 0 && effort < most_effort;
        if (work->worlds >= least_worlds && !any_runs_on(work, has_budget))
            return;
        bang_worlds_next(&room->worlds, &room->world, rng);
        double result =
            bang_play_out(&model, &room->world, work->moves[0].action, BANG_HORIZON, &effort);
        work->total += result;
        work->worlds++;
        left--;
        for (bang_alternative *move = work->moves + 1; move < work->moves + work->count; move++) {
            if (!runs_on(move->gap, has_budget))
                continue;
            double lead =
                result - bang_play_out(&model, &room->world, move->action, BANG_HORIZON, &effort);
            move->gap.total += lead;
            move->gap.squares += lead * lead;
            move->gap.worlds++;
            left--;
        }
    }
}

/* Most moves are about as good as each other, so the part of a gap that may be noise is left out.
 */
static double likely_gap(bang_gap gap)
{
    if (gap.total <= 0)
        return 0;
    double signal = gap.total * gap.total;
    return gap.total / gap.worlds * signal / (signal + bang_gap_variance(gap));
}

static double value_of(const appraisal *work, bang_gap gap)
{
    bang_estimate best = {work->total / work->worlds, work->worlds};
    double chance = best.chance - likely_gap(gap);
    return 2 * bang_calibrate(&bang_fitted_calibration, work->game, best, chance) - 1;
}

games_action bang_evaluate(const bang_game *game, int playouts, games_decision *decision,
                           bang_search_room *search, bang_evaluation_room *room)
{
    bang_standings *race = &room->standings;
    *race = (bang_standings){0};
    games_action choice = bang_search(game, playouts, &decision->rng, search, race);

    appraisal work = {game, room->alternatives, 0, race->worlds, race->total};
    enter(&work, choice, (bang_gap){0});
    for (int i = 0; i < race->count; i++)
        enter(&work, race->options[i], race->gaps[race->winner][i]);
    for (size_t i = 0; i < decision->legal_count; i++)
        enter(&work, decision->legal[i], (bang_gap){0});
    bang_worlds_begin(&search->worlds, game, game->base.to_move, &decision->rng);
    run_on(&work, playouts, search, &decision->rng);

    /* No move may be put above the choice, which can be to lay a card first and to win next. */
    bool choice_wins = bang_sure_result(game, &search->worlds.belief, choice) > 0;
    for (size_t i = 0; i < decision->legal_count; i++) {
        games_evaluation *move = &decision->evaluations[i];
        int result = bang_sure_result(game, &search->worlds.belief, move->action);
        move->proven = result < 0 || (result > 0 && choice_wins);
        move->ends_in = result != 0;
        move->value =
            move->proven ? result : value_of(&work, enter(&work, move->action, (bang_gap){0})->gap);
    }
    return choice;
}
