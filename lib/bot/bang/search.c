/* Every option is played out in the same worlds, so that luck cancels when they are compared, and
 * an option leaves the race once it is clearly behind. */
#include "bot/bang/search.h"

#include "bang/rules/engine.h"
#include "bang/table/tasks.h"
#include "bot/bang/options.h"
#include "bot/bang/outlook.h"
#include "bot/bang/worlds.h"

#include <string.h>

enum {
    MOST_OPTIONS = 8,
    WORLDS_PER_HEAT = 12,
    HORIZON_TURNS = 5,
    HORIZON_MOVES = 200 /* For a deck whose turns run long. */
};

/* How far behind an option must be to leave, in standard errors, squared. */
static const double clearly = 3;
/* A lead in the chance of winning that is too small to spend playouts on. */
static const double trifle = 0.002;
/* The wins that the choice of `normal` starts with, so that noise does not overrule it. */
static const double head_start = 0.3;

typedef struct race {
    bang_option options[MOST_OPTIONS]; /* The first is the choice of `normal`. */
    unsigned running;                  /* A set of options. */
    int worlds;
    double total[MOST_OPTIONS];                  /* Of the results. */
    double products[MOST_OPTIONS][MOST_OPTIONS]; /* Of two results in the same world. */
} race;

/* The mover's chance of winning after `first`, and some turns of `normal` in every seat. */
static double play_out(const bang_game *world, games_action first)
{
    bang_game game;
    bang_mind mind = {.weights = &bang_tuned_weights};
    memcpy(&game, world, sizeof game);
    bang_apply_legal(&game, first, NULL);
    int turns = game.turn != world->turn;
    for (int moves = 0;
         moves < HORIZON_MOVES && turns < HORIZON_TURNS && !games_is_over(&game.base); moves++) {
        int turn = game.turn;
        bang_apply_legal(&game, bang_normal_move(&game, &mind), NULL);
        turns += game.turn != turn;
    }
    return bang_outlook(&game, world->base.to_move);
}

static void run_in(race *field, const bang_game *world)
{
    double results[MOST_OPTIONS] = {0};
    for (int i = 0; i < MOST_OPTIONS; i++)
        if (BANG_HAS(field->running, i))
            results[i] = play_out(world, field->options[i].action);
    for (int i = 0; i < MOST_OPTIONS; i++) {
        field->total[i] += results[i];
        for (int j = 0; j < MOST_OPTIONS; j++)
            field->products[i][j] += results[i] * results[j];
    }
    field->worlds++;
}

static double score(const race *field, int option)
{
    return field->total[option] + (option == 0 ? head_start : 0);
}

static int leader_of(const race *field)
{
    int leader = games_lowest_bit(field->running);
    for (int i = leader + 1; i < MOST_OPTIONS; i++)
        if (BANG_HAS(field->running, i) && score(field, i) > score(field, leader))
            leader = i;
    return leader;
}

static bool is_beaten(const race *field, int option, int leader)
{
    double gap = field->total[leader] - field->total[option];
    double squares = field->products[leader][leader] - 2 * field->products[leader][option] +
                     field->products[option][option];
    double variance = squares - gap * gap / field->worlds;
    double deficit = gap + trifle * field->worlds;
    return deficit > 0 && deficit * deficit > clearly * variance;
}

static void drop_the_beaten(race *field)
{
    int leader = leader_of(field);
    for (int i = 0; i < MOST_OPTIONS; i++)
        if (i != leader && is_beaten(field, i, leader))
            field->running &= ~BANG_BIT(i);
}

/* Cards that only help, and a draw!, need no thought. */
static bool is_obvious(const bang_game *game, games_action favourite)
{
    bang_kinds only_help = BANG_BIT(BANG_STAGECOACH) | BANG_BIT(BANG_WELLS_FARGO) |
                           BANG_BIT(BANG_BARREL) | BANG_BIT(BANG_MUSTANG) | BANG_BIT(BANG_SCOPE);
    return bang_top_task(game).type == BANG_ASK_FLIP ||
           (bang_deed_of(favourite) == BANG_DO_PLAY &&
            BANG_HAS(only_help, bang_kind_of(bang_card_of(favourite))));
}

games_action bang_search(const bang_game *game, int playouts, games_rng *rng)
{
    race field = {0};
    bang_mind mind = {.weights = &bang_tuned_weights};
    int runners = bang_best_options(game, &mind, field.options, MOST_OPTIONS);
    if (runners == 1 || is_obvious(game, field.options[0].action))
        return field.options[0].action;
    field.running = BANG_BIT(runners) - 1;
    bang_worlds worlds;
    bang_worlds_begin(&worlds, game, rng);
    for (; runners > 1 && playouts >= runners; runners = games_count_bits(field.running)) {
        bang_game world;
        bang_worlds_next(&worlds, &world, rng);
        run_in(&field, &world);
        playouts -= runners;
        if (field.worlds % WORLDS_PER_HEAT == 0 && field.worlds > WORLDS_PER_HEAT)
            drop_the_beaten(&field);
    }
    return field.options[leader_of(&field)].action;
}
