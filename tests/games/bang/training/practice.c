/* Games in which one seat plays by instinct, and the others as `normal`. */
#include "deals.h"
#include "games/bang/engine/engine.h"
#include "instinct.h"
#include "outlook.h"
#include "trainers.h"

enum {
    SEED = 4,
    MOVES_PER_STRAY = 60, /* A random move shows the networks positions that the bots avoid. */
    TRIALS_PER_STEP = 384,
    WARM_UP_PERCENT = 8 /* Of the games. The instinct waits until the outlook is worth heeding. */
};

static const float first_rate = 0.002F;

typedef struct practice {
    bang_wits wits;
    outlook_course *outlook;
    descent instinct;
    bool is_warm;
    int trials; /* Since the last step. */
    games_rng rng;
} practice;

static games_action choose(practice *work, const bang_game *game, int hard, bang_mind *mind)
{
    if (game->base.to_move != hard || !work->is_warm)
        return bang_normal_move(game, mind);
    bang_instinct instinct;
    games_action move = bang_follow_instinct(&work->wits, game, mind, &instinct);
    work->trials += try_options(&work->wits, game, &instinct,
                                (bang_instinct_network *)work->instinct.slopes, &work->rng);
    return move;
}

static void play_a_game(practice *work, float pace)
{
    bang_game game;
    bang_mind mind = {.weights = work->wits.weights};
    deal_a_game(&game, &work->rng);
    int hard = (int)games_rng_below(&work->rng, game.base.players);
    for (int turn = GAMES_NOBODY; goes_on(&game);) {
        if (game.turn != turn)
            outlook_see_turn(work->outlook, &game, hard, work->wits.weights);
        turn = game.turn;
        games_action move = choose(work, &game, hard, &mind);
        if (games_rng_below(&work->rng, MOVES_PER_STRAY) == 0) {
            games_action stray = random_move(&game, &work->rng);
            if (stray != move)
                outlook_see_stray(work->outlook);
            move = stray;
        }
        bang_apply_legal(&game, move, NULL);
    }
    outlook_see_end(work->outlook, &game, pace);
}

void train_outlook_and_instinct(bang_networks *networks, const bang_weights *weights, long games)
{
    practice work = {.wits = {weights, networks}, .rng = {SEED}};
    work.outlook = outlook_begin(&networks->outlook);
    work.instinct = descent_begin(&networks->instinct, sizeof networks->instinct, 0.1F, &work.rng);
    for (long game = 0; game < games; game++) {
        float pace = (float)(games - game) / (float)games;
        work.is_warm = game >= games * WARM_UP_PERCENT / 100;
        play_a_game(&work, pace);
        if (work.trials >= TRIALS_PER_STEP) {
            descent_step(&work.instinct, first_rate * pace);
            work.trials = 0;
        }
    }
    descent_end(&work.instinct);
    outlook_end(work.outlook);
}
