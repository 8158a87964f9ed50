/* Every option is played out in the same worlds, so that luck cancels when they are compared, and
 * an option leaves the race once it is clearly behind. */
#include "games/bang/bots/hard/search.h"

#include "games/bang/bots/hard/playout.h"
#include "games/bang/bots/hard/policy.h"
#include "games/bang/bots/normal/summary.h"
#include "games/bang/rules/in_play.h"

static const int worlds_per_heat = 12;
/* How far behind an option must be to leave, in standard errors, squared. */
static const double clearly = 3;
/* A lead in the chance of winning that is too small to spend playouts on. */
static const double trifle = 0.001;
/* The policy's opinion counts as this many worlds, so that noise does not overrule it. */
static const double policy_worlds = 16;

typedef struct race {
    bang_policy policy;
    unsigned running; /* A set of options. */
    int worlds;
    int64_t effort;
    double total[BANG_MOST_OPTIONS];                       /* Of the results. */
    double products[BANG_MOST_OPTIONS][BANG_MOST_OPTIONS]; /* Of two results in the same world. */
} race;

static void run_in(race *field, const bang_model *model, const bang_game *world)
{
    double results[BANG_MOST_OPTIONS] = {0};
    BANG_FOR_EACH (i, field->running)
        results[i] = bang_play_out(model, world, field->policy.candidates[i].action, BANG_HORIZON,
                                   &field->effort);
    BANG_FOR_EACH (i, field->running) {
        field->total[i] += results[i];
        BANG_FOR_EACH (j, field->running)
            field->products[i][j] += results[i] * results[j];
    }
    field->worlds++;
}

static double score(const race *field, int option)
{
    return field->total[option] +
           policy_worlds * BANG_CHANCE_PER_RATING * field->policy.candidates[option].rating;
}

static int leader_of(const race *field)
{
    int leader = games_lowest_bit(field->running);
    BANG_FOR_EACH (i, field->running)
        if (score(field, i) > score(field, leader))
            leader = i;
    return leader;
}

/* Both must still be running. */
static bang_gap gap_between(const race *field, int leader, int option)
{
    return (bang_gap){.worlds = field->worlds,
                      .total = field->total[leader] - field->total[option],
                      .squares = field->products[leader][leader] -
                                 2 * field->products[leader][option] +
                                 field->products[option][option]};
}

static bool is_beaten(const race *field, int option, int leader)
{
    double variance = bang_gap_variance(gap_between(field, leader, option));
    double deficit = score(field, leader) - score(field, option) + trifle * field->worlds;
    return deficit * deficit > clearly * variance;
}

/* Any of those that are running may win in the end. */
static void note_gaps(const race *field, bang_standings *standings)
{
    BANG_FOR_EACH (i, field->running)
        BANG_FOR_EACH (j, field->running)
            standings->gaps[i][j] = gap_between(field, i, j);
}

static void note_finish(const race *field, bang_standings *standings)
{
    note_gaps(field, standings);
    standings->count = field->policy.count;
    for (int i = 0; i < standings->count; i++)
        standings->options[i] = field->policy.candidates[i].action;
    standings->winner = leader_of(field);
    standings->worlds = field->worlds;
    standings->total = field->total[standings->winner];
}

static void drop_the_beaten(race *field)
{
    int leader = leader_of(field);
    BANG_FOR_EACH (i, field->running)
        if (i != leader && is_beaten(field, i, leader))
            field->running &= ~BANG_BIT(i);
}

/* It takes no search to lay a card that has no drawback, or to play one that only draws. */
static bool is_plain_gain(games_action move)
{
    bang_kind kind = bang_kind_of(bang_card_of(move));
    const bang_card_rules *card = bang_rules_of(kind);
    if (bang_deed_of(move) != BANG_DO_PLAY && bang_deed_of(move) != BANG_DO_USE)
        return false;
    if (card->colour != BANG_ORANGE && bang_deed_of(move) == BANG_DO_PLAY)
        return !card->is_burden && !bang_is_weapon(kind);
    return bang_card_summaries[kind].draws > 1 && card->effect.cost == 0;
}

games_action bang_search(const bang_game *game, int playouts, games_rng *rng,
                         bang_search_room *room, bang_standings *standings)
{
    const bang_model model = {&bang_tuned_weights, &bang_trained_networks};
    bang_scorer scorer = {.weights = model.weights};
    race field = {0};
    games_action usual = bang_normal_move(game, &scorer);
    if (is_plain_gain(usual))
        return usual;
    bang_follow_policy(&model, game, &scorer, &field.policy);
    int runners = field.policy.count;
    if (runners == 1)
        return field.policy.candidates[0].action;
    if (playouts < runners)
        return usual;
    field.running = BANG_BIT(runners) - 1;
    int64_t most_effort = (int64_t)playouts * BANG_EFFORT_PER_PLAYOUT;
    bang_worlds_begin(&room->worlds, game, game->base.to_move, rng);
    for (; runners > 1 && playouts >= runners && field.effort < most_effort;
         runners = games_count_bits(field.running)) {
        bang_worlds_next(&room->worlds, &room->world, rng);
        run_in(&field, &model, &room->world);
        playouts -= runners;
        if (field.worlds % worlds_per_heat != 0)
            continue;
        if (standings != NULL)
            note_gaps(&field, standings);
        drop_the_beaten(&field);
    }
    if (standings != NULL)
        note_finish(&field, standings);
    return field.policy.candidates[leader_of(&field)].action;
}
