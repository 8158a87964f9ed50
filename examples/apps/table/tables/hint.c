#include "hint.h"

#include "shared/advice/adviser.h"
#include "shared/inputs/records.h"
#include "shared/json/fields.h"
#include "shared/json/words.h"
#include "shared/system/seed.h"
#include "table/common/priority.h"

#include <stdlib.h>

typedef struct search {
    games_state *copy;
    uint64_t seed;
    seating plan;
    const char *lang;
    json_t *found;
} search;

static json_t *moves_json(const games_state *state, const games_evaluation *moves, size_t count)
{
    json_t *all = json_array();
    for (const games_evaluation *move = moves; move < moves + count; move++)
        all = with_item(all, with_field(evaluation_json(move), "move",
                                        json_string(move_name(state, move->action).text)));
    return all;
}

static json_t *advise(const search *self, games_bot *bot, games_evaluation *moves, size_t count)
{
    games_state *state = self->copy;
    if (games_state_resample(state, games_state_to_move(state), secure_seed()) != GAMES_OK ||
        games_bot_evaluate(bot, state, self->seed, moves, count, &count) != GAMES_OK)
        return NULL;
    json_t *all = json_pack("{ss so}", "move", move_name(state, moves[0].action).text, "evaluation",
                            moves_json(state, moves, count));
    return with_fields(
        all, advice_words(seating_names(&self->plan), state, bot, moves, self->seed, self->lang));
}

static void *run(void *shared)
{
    search *self = shared;
    give_way(NICE_TO_PLAYERS);
    size_t count = games_state_legal(self->copy, NULL, 0);
    games_evaluation *moves = malloc(count * sizeof *moves);
    advisers bots = {0};
    games_bot *bot = adviser_for(&bots, self->copy);
    if (moves != NULL && bot != NULL)
        self->found = advise(self, bot, moves, count);
    dismiss_advisers(&bots);
    free(moves);
    return NULL;
}

/* In a thread of its own, since a connection's could not take its priority back. */
static refusal run_aside(const table *self, search *task)
{
    pthread_t thread;
    if (hall_wants_out(self))
        return SHUTTING_DOWN;
    if (pthread_create(&thread, NULL, run, task) != 0)
        return NO_THREAD;
    pthread_join(thread, NULL);
    return task->found != NULL ? ACCEPTED : NO_MEMORY;
}

void hint_await(table *self)
{
    while (self->finding_hint)
        pthread_cond_wait(&self->changed, &self->lock);
}

json_t *hint_find(table *self, const games_state *state, size_t position, const char *lang,
                  refusal *cause)
{
    /* One seed for a position, so that asking again, in any language, gives the same advice. */
    search task = {games_state_clone(state, NULL), self->hint_seed + position, self->plan, lang,
                   NULL};
    self->finding_hint = true;
    pthread_mutex_unlock(&self->lock);
    gate_enter(&self->hall->for_hints);
    *cause = task.copy != NULL ? run_aside(self, &task) : NO_MEMORY;
    gate_leave(&self->hall->for_hints);
    games_state_free(task.copy);
    pthread_mutex_lock(&self->lock);
    self->finding_hint = false;
    pthread_cond_broadcast(&self->changed);
    return task.found;
}
