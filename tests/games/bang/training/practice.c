/* Games in which one seat follows the policy, and the others as `normal`. */
#include "deals.h"
#include "games/bang/engine/engine.h"
#include "policy.h"
#include "trainers.h"
#include "value.h"

enum {
    SEED = 4,
    MOVES_PER_EXPLORATION =
        60, /* A random move shows the networks positions that the bots avoid. */
    TRIALS_PER_STEP = 384,
    WARM_UP_PERCENT = 8 /* Of the games. The policy waits until the value network is good enough. */
};

static const float first_rate = 0.002F;

typedef struct practice {
    bang_model model;
    value_course *value;
    descent policy;
    bool is_warm;
    int trials; /* Since the last step. */
    games_rng rng;
} practice;

static games_action choose(practice *work, const bang_game *game, int hard, bang_scorer *scorer)
{
    if (game->base.to_move != hard || !work->is_warm)
        return bang_normal_move(game, scorer);
    bang_policy policy;
    games_action move = bang_follow_policy(&work->model, game, scorer, &policy);
    work->trials += try_options(&work->model, game, &policy,
                                (bang_policy_network *)work->policy.slopes, &work->rng);
    return move;
}

static void play_a_game(practice *work, float pace)
{
    bang_game game;
    bang_scorer scorer = {.weights = work->model.weights};
    deal_a_game(&game, &work->rng);
    int hard = (int)games_rng_below(&work->rng, game.base.players);
    for (int turn = GAMES_NOBODY; goes_on(&game);) {
        if (game.turn != turn)
            value_see_turn(work->value, &game, hard, work->model.weights);
        turn = game.turn;
        games_action move = choose(work, &game, hard, &scorer);
        if (games_rng_below(&work->rng, MOVES_PER_EXPLORATION) == 0) {
            games_action exploration = random_move(&game, &work->rng);
            if (exploration != move)
                value_see_exploration(work->value);
            move = exploration;
        }
        bang_apply_legal(&game, move);
    }
    value_see_end(work->value, &game, pace);
}

void train_value_and_policy(bang_networks *networks, const bang_weights *weights, long games)
{
    practice work = {.model = {weights, networks}, .rng = {SEED}};
    work.value = value_begin(&networks->value);
    work.policy = descent_begin(&networks->policy, sizeof networks->policy, 0.1F, &work.rng);
    for (long game = 0; game < games; game++) {
        float pace = (float)(games - game) / (float)games;
        work.is_warm = game >= games * WARM_UP_PERCENT / 100;
        play_a_game(&work, pace);
        if (work.trials >= TRIALS_PER_STEP) {
            descent_step(&work.policy, first_rate * pace);
            work.trials = 0;
        }
    }
    descent_end(&work.policy);
    value_end(work.value);
}
