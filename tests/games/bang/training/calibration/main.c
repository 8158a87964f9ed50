/* Writes lib/games/bang/bots/generated/calibration.c to standard output, from the roles and the
 * winners of games between bots. It does not depend on what that file holds. */
#include "../descent.h"
#include "../write.h"
#include "chances.h"
#include "roles.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEED = 5,
    GAMES = 6000, /* For each line-up. */
    QUICK_GAMES = 2,
    STEPS = 4000,
    GAMES_PER_STEP = 32
};

static const float first_rate = 0.01F;
/* These were chosen by cross-validation on the same games. */
static const float role_shrinkage = 150;
static const float chance_shrinkage = 200;
/* Half of the roles are learnt from `hard`'s play, and half from `normal`'s. */
static const line_up mix[] = {ALL_HARD, ALL_HARD, ALL_NORMAL, ONE_HARD};

/* One reading of the roles must suit every line-up. The chances are for `hard` alone. */
typedef struct lesson {
    bot_game games[LINE_UPS];
    estimates estimates;
} lesson;

/* A kind of table has few games to learn from, so its own weights are drawn towards 0. `share` is
 * that of the games which a step has seen. */
static void shrink(const bang_calibration *fit, float share, bang_calibration *slopes)
{
    float for_roles = share * role_shrinkage, for_chances = share * chance_shrinkage;
    for (int role = 0; role < BANG_ROLES; role++) {
        for (int players = 0; players <= BANG_MAX_PLAYERS; players++) {
            bang_add_layer(slopes->for_role[players][role], fit->for_role[players][role],
                           for_roles);
            bang_add_layer(slopes->for_deeds[players][role], fit->for_deeds[players][role],
                           for_roles);
            bang_add_layer(slopes->for_table[players][role], fit->for_table[players][role],
                           for_chances);
        }
        bang_add_layer(slopes->for_open[role], fit->for_open[role], for_chances);
    }
}

static void fit_to(const lesson *lessons, long games, bang_calibration *fit)
{
    games_rng rng = {SEED}, rng_for_roles = {SEED + 1};
    tally tallies[LINE_UPS][BANG_MAX_PLAYERS + 1] = {0};
    descent work = descent_begin(fit, sizeof *fit, 0, &rng);
    bang_calibration *slopes = (bang_calibration *)work.slopes;
    for (long steps = 1 + STEPS * games / GAMES, left = steps; left > 0; left--) {
        for (int i = 0; i < GAMES_PER_STEP; i++) {
            const lesson *next = &lessons[games_rng_below(&rng, (uint32_t)games)];
            int players = next->games[0].start.base.players;
            for (size_t j = 0; j < COUNT_OF(mix); j++)
                learn_roles(fit, &next->games[mix[j]], &tallies[mix[j]][players], &rng_for_roles,
                            slopes);
            learn_chances(fit, &next->games[ALL_HARD], &next->estimates, slopes);
        }
        shrink(fit, GAMES_PER_STEP / (float)games, slopes);
        descent_step(&work, first_rate * (float)left / (float)steps);
    }
    descent_end(&work);
}

/* Plays every `stride`th deal from `first`. */
static void learn(long first, long stride, long games, bang_calibration *fit)
{
    lesson *lessons = zeroed((size_t)games, sizeof *lessons);
    for (long i = 0, number = first; i < games; i++, number += stride) {
        for (line_up bots = 0; bots < LINE_UPS; bots++)
            play_bot_game(number, bots, &lessons[i].games[bots]);
        estimate_moves(number, &lessons[i].games[ALL_HARD], &lessons[i].estimates);
    }
    fit_to(lessons, games, fit);
    free(lessons);
}

/* A table of three shares no weight with the others, so its share of the games is too small. */
static void relearn_for_three(long games, bang_calibration *fit)
{
    _Static_assert(GAMES % TABLES == 0, "The first new deal is for three");
    bang_calibration three;
    learn(GAMES, TABLES, games, &three);
    memcpy(fit->for_chance[BANG_NO_ROLE], three.for_chance[BANG_NO_ROLE], sizeof(bang_layer));
    memcpy(fit->for_open[BANG_NO_ROLE], three.for_open[BANG_NO_ROLE], sizeof(bang_layer));
    memcpy(fit->for_table[3], three.for_table[3], sizeof three.for_table[3]);
}

int main(int argc, char **argv)
{
    bool is_quick = argc == 2 && strcmp(argv[1], "--quick") == 0;
    if (argc != 1 + is_quick) {
        fputs("Usage: calibrate-bang [--quick]\n", stderr);
        return 2;
    }
    long games = is_quick ? QUICK_GAMES : GAMES;
    bang_calibration fit;
    learn(0, 1, games, &fit);
    relearn_for_three(games, &fit);
    write_calibration(stdout, &fit);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
