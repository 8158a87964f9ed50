/* Temporal-difference learning: the outlook at each turn is drawn towards those at the turns that
 * followed, and in the end towards the result. */
#include "outlook.h"

#include "deals.h"
#include "descent.h"
#include "games/bang/bots/hard/outlook.h"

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
    bang_scene scene;
    double target[BANG_SIDES];
    bool strays; /* In this turn, so what followed says nothing of the position. */
} lesson;

struct outlook_course {
    bang_outlook_network *network;
    descent descent;
    games_rng rng;
    lesson lessons[LESSONS + MOVE_CAP];
    int count;
    int turns; /* The last lessons, from the game under way. */
};

outlook_course *outlook_begin(bang_outlook_network *network)
{
    outlook_course *work = zeroed(1, sizeof *work);
    work->network = network;
    work->rng.state = SEED;
    work->descent = descent_begin(network, sizeof *network, 0.15F, &work->rng);
    return work;
}

void outlook_see_turn(outlook_course *work, const bang_game *game, int hard,
                      const bang_weights *weights)
{
    lesson *turn = &work->lessons[work->count++];
    bang_set_scene(game, hard, weights, &turn->scene);
    turn->strays = false;
    work->turns++;
}

void outlook_see_stray(outlook_course *work)
{
    work->lessons[work->count - 1].strays = true;
}

static void set_targets(const outlook_course *work, lesson *turns, int count, const bang_game *end)
{
    double ahead[BANG_SIDES] = {0};
    BANG_FOR_EACH (seat, end->winners)
        ahead[bang_side_of(end->seats[seat].role)] = 1;
    turns[count - 1].strays |= end->winners == 0;
    for (lesson *turn = turns + count; turn-- != turns;) {
        bang_outlook outlook;
        bang_look_ahead(work->network, &turn->scene, &outlook);
        double share = turn->strays ? 0 : foresight;
        for (int side = 0; side < BANG_SIDES; side++) {
            turn->target[side] = ahead[side];
            ahead[side] = share * ahead[side] + (1 - share) * outlook.chances[side];
        }
    }
}

/* Adds the slopes of the cross-entropy. */
static void learn(const bang_outlook_network *network, const lesson *turn,
                  bang_outlook_network *slopes)
{
    const bang_scene *scene = &turn->scene;
    bang_outlook outlook;
    bang_layer by_unit = {0};
    bang_look_ahead(network, scene, &outlook);
    for (int side = 0; side < BANG_SIDES; side++) {
        float error = (float)(outlook.chances[side] - turn->target[side]);
        bang_add_layer(slopes->for_side[scene->is_for_three][side], outlook.units, error);
        bang_add_layer(by_unit, network->for_side[scene->is_for_three][side], error);
    }
    unrectify(by_unit, outlook.units);
    bang_add_layer(slopes->bias, by_unit, 1);
    BANG_FOR_EACH (seat, scene->living) {
        int part = scene->parts[seat];
        bang_layer by_sum = {0};
        blame_qualities(slopes->by_quality[part], network->by_quality[part],
                        outlook.qualities[seat], by_unit, by_sum);
        blame_traits(slopes->by_trait, &scene->traits[seat], by_sum);
    }
}

static void learn_the_lessons(outlook_course *work, float rate)
{
    int order[LESSONS + MOVE_CAP];
    for (int i = 0; i < work->count; i++) {
        uint32_t place = games_rng_below(&work->rng, (uint32_t)i + 1);
        order[i] = i;
        order[i] = order[place];
        order[place] = i;
    }
    for (int i = 0; i < work->count; i++) {
        if (!work->lessons[order[i]].strays)
            learn(work->network, &work->lessons[order[i]],
                  (bang_outlook_network *)work->descent.slopes);
        if (i % BATCH == BATCH - 1)
            descent_step(&work->descent, rate);
    }
    work->count = 0;
}

void outlook_see_end(outlook_course *work, const bang_game *game, float pace)
{
    set_targets(work, &work->lessons[work->count - work->turns], work->turns, game);
    work->turns = 0;
    if (work->count >= LESSONS)
        learn_the_lessons(work, first_rate * pace);
}

void outlook_end(outlook_course *work)
{
    descent_end(&work->descent);
    free(work);
}
