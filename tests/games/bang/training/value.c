/* Temporal-difference learning: the value at each turn is drawn towards those at the turns that
 * followed, and in the end towards the result. */
#include "value.h"

#include "deals.h"
#include "descent.h"
#include "games/bang/bots/hard/value.h"

#include <stdlib.h>

enum {
    SEED = 2,
    LESSONS = 4096, /* Gathered, then learnt in a random order. */
    BATCH = 512
};

static const float first_rate = 0.0025F;
/* The share of a target that comes from beyond the next turn. */
static const double foresight = 0.6;

typedef struct lesson {
    bang_inputs inputs;
    double target[BANG_SIDES];
    bool explores; /* A random move was played in this turn, so its result is no target. */
} lesson;

struct value_course {
    bang_value_network *network;
    descent descent;
    games_rng rng;
    lesson lessons[LESSONS + MOVE_CAP];
    int count;
    int turns; /* The last lessons, from the game under way. */
};

value_course *value_begin(bang_value_network *network)
{
    value_course *work = zeroed(1, sizeof *work);
    work->network = network;
    work->rng.state = SEED;
    work->descent = descent_begin(network, sizeof *network, 0.15F, &work->rng);
    return work;
}

void value_see_turn(value_course *work, const bang_game *game, int hard,
                    const bang_weights *weights)
{
    lesson *turn = &work->lessons[work->count++];
    bang_gather_inputs(game, hard, weights, &turn->inputs);
    turn->explores = false;
    work->turns++;
}

void value_see_exploration(value_course *work)
{
    work->lessons[work->count - 1].explores = true;
}

static void set_targets(const value_course *work, lesson *turns, int count, const bang_game *end)
{
    double ahead[BANG_SIDES] = {0};
    BANG_FOR_EACH (seat, end->winners)
        ahead[bang_side_of(end->seats[seat].role)] = 1;
    turns[count - 1].explores |= end->winners == 0;
    for (lesson *turn = turns + count; turn-- != turns;) {
        bang_value value;
        bang_run_value_network(work->network, &turn->inputs, &value);
        double share = turn->explores ? 0 : foresight;
        for (int side = 0; side < BANG_SIDES; side++) {
            turn->target[side] = ahead[side];
            ahead[side] = share * ahead[side] + (1 - share) * value.chances[side];
        }
    }
}

/* Adds the slopes of the cross-entropy. */
static void learn(const bang_value_network *network, const lesson *turn, bang_value_network *slopes)
{
    const bang_inputs *inputs = &turn->inputs;
    bang_value value;
    bang_layer by_unit = {0};
    bang_run_value_network(network, inputs, &value);
    for (int side = 0; side < BANG_SIDES; side++) {
        float error = (float)(value.chances[side] - turn->target[side]);
        bang_add_layer(slopes->for_side[inputs->is_for_three][side], value.units, error);
        bang_add_layer(by_unit, network->for_side[inputs->is_for_three][side], error);
    }
    unrectify(by_unit, value.units);
    bang_add_layer(slopes->bias, by_unit, 1);
    BANG_FOR_EACH (seat, inputs->living) {
        int part = inputs->parts[seat];
        bang_layer by_sum = {0};
        blame_embedding(slopes->by_embedding[part], network->by_embedding[part],
                        value.embedding[seat], by_unit, by_sum);
        blame_features(slopes->by_feature, &inputs->features[seat], by_sum);
    }
}

static void learn_the_lessons(value_course *work, float rate)
{
    int order[LESSONS + MOVE_CAP];
    for (int i = 0; i < work->count; i++) {
        uint32_t place = games_rng_below(&work->rng, (uint32_t)i + 1);
        order[i] = i;
        order[i] = order[place];
        order[place] = i;
    }
    for (int i = 0; i < work->count; i++) {
        if (!work->lessons[order[i]].explores)
            learn(work->network, &work->lessons[order[i]],
                  (bang_value_network *)work->descent.slopes);
        if (i % BATCH == BATCH - 1)
            descent_step(&work->descent, rate);
    }
    work->count = 0;
}

void value_see_end(value_course *work, const bang_game *game, float pace)
{
    set_targets(work, &work->lessons[work->count - work->turns], work->turns, game);
    work->turns = 0;
    if (work->count >= LESSONS)
        learn_the_lessons(work, first_rate * pace);
}

void value_end(value_course *work)
{
    descent_end(&work->descent);
    free(work);
}
