#include "bots.h"

#include "guests.h"
#include "shared/inputs/outside.h"
#include "shared/system/seed.h"
#include "table/common/priority.h"

#include <string.h>

enum { RETRY_MS = 2000 };

refusal bots_check_speed(const char *spec, const games_state *state)
{
    return speed_of(spec, state) == GAMES_SPEED_QUICK ? ACCEPTED : TOO_HARD_TO_SOLVE;
}

static games_status choose(const char *spec, games_state *copy, games_action *action)
{
    games_status status = games_state_resample(copy, games_state_to_move(copy), secure_seed());
    if (status != GAMES_OK)
        return status;
    games_error error;
    games_bot *bot = games_bot_new(spec, &error);
    if (bot == NULL)
        return error.status;
    status = games_bot_choose(bot, copy, secure_seed(), action);
    games_bot_free(bot);
    return status;
}

/* In a game from outside, `normal` searches. */
static bool answers_at_once(const char *spec, const games_state *state)
{
    return strcmp(spec, "random") == 0 || (strcmp(spec, "normal") == 0 && !is_from_outside(state));
}

/* Unlocks the table meanwhile. */
static games_status think(table *self, const char *spec, games_action *action)
{
    games_state *copy = games_state_clone(table_state(self), NULL);
    if (copy == NULL)
        return GAMES_ERR_MEMORY;
    pthread_mutex_unlock(&self->lock);
    gate *queue = self->bots_only ? &self->hall->for_bots : &self->hall->for_people;
    if (!answers_at_once(spec, copy))
        gate_enter(queue);
    games_status status = hall_wants_out(self) ? GAMES_ERR_NOT_NOW : choose(spec, copy, action);
    if (!answers_at_once(spec, copy))
        gate_leave(queue);
    games_state_free(copy);
    pthread_mutex_lock(&self->lock);
    return status;
}

bool bots_are_alone(const table *self)
{
    const bang_game *bang = bang_game_from_const_state(table_state(self));
    for (int seat = 0; seat < self->plan.count; seat++)
        if (!seating_is_bot(&self->plan, seat) && (bang == NULL || bang_game_is_alive(bang, seat)))
            return false;
    return !table_is_over(self);
}

static bool bot_should_move(const table *self)
{
    const settings *limits = &self->hall->limits;
    bool has_audience =
        self->watchers > 0 || now_ms() - self->seen_at < (int64_t)limits->idle_seconds * 1000;
    return !hall_wants_out(self) && has_audience && table_position(self) < limits->max_moves &&
           seating_is_bot(&self->plan, table_to_move(self)) && !seating_has_reader(&self->plan);
}

/* Waits until a move begun at `start` is due. False if it is no longer wanted: a person may take
 * the seat back whenever the table is unlocked. */
static bool wait_until_due(table *self, size_t position, int64_t start)
{
    while (bot_should_move(self) && table_position(self) == position) {
        int pace = self->skipping && bots_are_alone(self) ? 0 : self->plan.pace_ms;
        int64_t due = start + (self->stalled != ACCEPTED ? RETRY_MS : pace);
        if (now_ms() >= due)
            return true;
        table_doze(self, due);
    }
    return false;
}

static bool is_unwanted(const void *self)
{
    return hall_wants_out(self);
}

static void play_one_move(table *self)
{
    int64_t start = now_ms();
    size_t position = table_position(self);
    chair seat = self->plan.seats[table_to_move(self)];
    games_action action = GAMES_NO_ACTION;
    /* A saved table may name a program that is gone, whose name a built-in bot now answers to. */
    bool is_fit = seat.fault == BOT_OK && bots_check_speed(seat.bot, table_state(self)) == ACCEPTED;
    games_status status = is_guest(&seat)
                              ? guest_think(self, &self->hall->disk, is_unwanted, &action)
                              : think(self, is_fit ? seat.bot : "normal", &action);
    if (status == GAMES_ERR_NOT_NOW || !wait_until_due(self, position, start))
        return;
    bool is_legal = status == GAMES_OK && games_state_check(table_state(self), action) == GAMES_OK;
    self->stalled = is_legal ? table_play(self, &self->hall->disk, &action, 1) : NO_MEMORY;
}

static void *play_bots(void *shared)
{
    table *self = shared;
    give_way(self->bots_only ? NICE_TO_ALL : NICE_TO_REQUESTS);
    pthread_mutex_lock(&self->lock);
    self->stalled = ACCEPTED;
    while (bot_should_move(self))
        play_one_move(self);
    if (table_is_over(self))
        guests_leave(self, self->hall->closing);
    self->bots_playing = false;
    hall_leave(self);
    return NULL;
}

void bots_wake(table *self)
{
    self->seen_at = now_ms();
    if (!self->bots_playing && table_is_over(self))
        guests_leave(self, self->hall->closing);
    if (self->bots_playing || !bot_should_move(self))
        return;
    hall_share(self);
    pthread_t thread;
    self->bots_playing = pthread_create(&thread, NULL, play_bots, self) == 0;
    if (self->bots_playing) {
        pthread_detach(thread);
    } else {
        self->stalled = NO_THREAD;
        hall_unshare(self);
    }
}
