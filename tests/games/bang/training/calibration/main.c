/* Writes lib/games/bang/bots/generated/calibration.c to standard output, by maximum likelihood of
 * the roles and the winners of games between bots. It does not depend on what that file holds. */
#include "bot_games.h"
#include "descent.h"
#include "games/bang/bots/advice/calibration.h"
#include "games/bang/bots/advice/roles.h"
#include "games/bang/bots/hard/playout.h"
#include "games/bang/bots/hard/search.h"
#include "games/bang/engine/engine.h"
#include "write.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEED = 5,
    GAMES = 3000,
    QUICK_GAMES = 2,
    /* One reading of the roles can suit both bots. The chances are for `hard` alone. */
    GAMES_PER_NORMAL_GAME = 4,
    MOVES_PER_LESSON = 16,
    WORLDS = 40, /* For the chance of a lesson's move. */
    SMALL_TABLE = 5,
    STEPS = 5000,
    LESSONS_PER_STEP = 256
};

static const float first_rate = 0.01F;
/* A quarter of the usual budget saves time. At a small table it hides its role less well, so what
 * is learnt of the roles there is scaled down. */
static const char hard[] = "hard(simulations=250)";
static const float caution = 0.85F;

/* A position, with what the networks made of it for the seat that is asked. */
typedef struct lesson {
    bang_game game;
    bang_inference inferences[BANG_MAX_PLAYERS];
    bool has_chance;
    double chance;
    bool won;
} lesson;

static double chance_after(const bang_game *game, games_action move, games_rng *rng)
{
    const bang_model model = {&bang_tuned_weights, &bang_trained_networks};
    static bang_search_room room;
    double total = 0;
    int64_t effort = 0;
    bang_worlds_begin(&room.worlds, game, game->base.to_move, rng);
    for (int i = 0; i < WORLDS; i++) {
        bang_worlds_next(&room.worlds, &room.world, rng);
        total += bang_play_out(&model, &room.world, move, BANG_HORIZON, &effort);
    }
    return total / WORLDS;
}

/* Returns how many lessons it has added. */
static size_t take_lessons(long number, const char *bot, lesson *lessons, games_rng *rng)
{
    static bot_game played;
    play_bot_game(number, bot, &played);
    size_t count = 0;
    bang_game game = played.start;
    int first = (int)games_rng_below(rng, MOVES_PER_LESSON);
    for (int i = 0; i < played.count; bang_apply_legal(&game, played.moves[i++])) {
        if (i % MOVES_PER_LESSON != first)
            continue;
        lesson *next = &lessons[count++];
        next->game = game;
        bang_infer_hidden(&game, game.base.to_move, next->inferences);
        next->has_chance = bot == hard;
        next->chance = next->has_chance ? chance_after(&game, played.moves[i], rng) : 0;
        next->won = BANG_HAS(played.winners, game.base.to_move);
    }
    return count;
}

static void learn_roles(const bang_calibration *fit, const lesson *at, bang_calibration *slopes)
{
    const bang_game *game = &at->game;
    bang_belief belief;
    bang_role_chances chances;
    bang_weigh_roles(fit, game, game->base.to_move, at->inferences, &belief);
    bang_sum_up_belief(&belief, game->base.players, chances);
    BANG_FOR_EACH (seat, game->living & ~bang_roles_seen(game, game->base.to_move))
        for (bang_role role = BANG_DEPUTY; role <= BANG_RENEGADE; role++)
            bang_add_layer(slopes->for_role[game->base.players][role],
                           at->inferences[seat].embedding[role],
                           (float)(chances[seat][role] - (role == game->seats[seat].role)));
}

static void learn_chance(const bang_calibration *fit, const lesson *at, bang_calibration *slopes)
{
    bang_layer terms;
    int row = bang_chance_terms(&at->game, at->chance, terms);
    bang_add_layer(slopes->for_chance[row], terms,
                   (float)(bang_calibrate(fit, &at->game, at->chance, at->chance) - at->won));
}

static void scale_roles(bang_calibration *fit, float factor)
{
    for (int players = 0; players <= SMALL_TABLE; players++)
        for (int role = 0; role < BANG_ROLES; role++)
            for (int i = 0; i < BANG_WIDTH; i++)
                fit->for_role[players][role][i] *= factor;
}

int main(int argc, char **argv)
{
    bool is_quick = argc == 2 && strcmp(argv[1], "--quick") == 0;
    if (argc != 1 + is_quick) {
        fputs("Usage: calibrate-bang [--quick]\n", stderr);
        return 2;
    }
    long games = is_quick ? QUICK_GAMES : GAMES;
    /* Memory that is never touched costs nothing. */
    lesson *lessons = zeroed(2 * (size_t)games * (MOVE_CAP / MOVES_PER_LESSON), sizeof *lessons);
    size_t count = 0;
    games_rng rng = {SEED};
    for (long number = 0; number < games; number++) {
        count += take_lessons(number, hard, lessons + count, &rng);
        if (number % GAMES_PER_NORMAL_GAME == 0)
            count += take_lessons(games + number / GAMES_PER_NORMAL_GAME, "normal", lessons + count,
                                  &rng);
    }
    bang_calibration fit;
    descent work = descent_begin(&fit, sizeof fit, 0, &rng);
    for (long steps = STEPS * games / GAMES, left = steps; left > 0; left--) {
        for (int i = 0; i < LESSONS_PER_STEP; i++) {
            const lesson *at = &lessons[games_rng_below(&rng, (uint32_t)count)];
            learn_roles(&fit, at, (bang_calibration *)work.slopes);
            if (at->has_chance)
                learn_chance(&fit, at, (bang_calibration *)work.slopes);
        }
        descent_step(&work, first_rate * (float)left / (float)steps);
    }
    scale_roles(&fit, caution);
    descent_end(&work);
    free(lessons);
    write_calibration(stdout, &fit);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
