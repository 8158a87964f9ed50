#include "bots.h"

#include "console/seed.h"

#include <sys/resource.h>

enum { RETRY_MS = 2000, BOT_NICENESS = 5 };

static games_status choose(const char *spec, games_state *copy, games_action *action)
{
    /* If the secrets cannot be dealt afresh, play without looking at anything. */
    if (games_state_resample(copy, games_state_to_move(copy), secure_seed()) != GAMES_OK)
        spec = "random";
    games_error error;
    games_bot *bot = games_bot_new(spec, &error);
    if (bot == NULL)
        return error.status;
    games_status status = games_bot_choose(bot, copy, secure_seed(), action);
    games_bot_free(bot);
    return status;
}

games_status bots_think(table *self, const char *spec, games_action *action)
{
    games_state *copy = games_state_clone(table_state(self), NULL);
    if (copy == NULL)
        return GAMES_ERR_MEMORY;
    pthread_mutex_unlock(&self->lock);
    games_status status = choose(spec, copy, action);
    games_state_free(copy);
    pthread_mutex_lock(&self->lock);
    return status;
}

static bool bot_should_move(const table *self)
{
    const settings *limits = &self->hall->limits;
    bool has_audience =
        self->watchers > 0 || now_ms() - self->seen_at < (int64_t)limits->idle_seconds * 1000;
    return !self->hall->closing && has_audience && table_position(self) < limits->max_moves &&
           seating_is_bot(&self->plan, table_to_move(self));
}

/* False if the server is stopping. */
static bool rest_until(table *self, int64_t deadline)
{
    while (!self->hall->closing && table_wait(self, deadline))
        continue;
    return !self->hall->closing;
}

/* Nobody else may move for a bot, so the position stands still while the table is unlocked. */
static bool play_one_move(table *self)
{
    int64_t due = now_ms() + self->plan.pace_ms;
    chair seat = self->plan.seats[table_to_move(self)];
    games_action action = GAMES_NO_ACTION;
    return bots_think(self, seat.bot, &action) == GAMES_OK &&
           games_state_check(table_state(self), action) == GAMES_OK && rest_until(self, due) &&
           table_play(self, &self->hall->disk, action) == ACCEPTED;
}

/* People's requests come before bots' thinking. Only Linux gives each thread its own priority. */
static void give_way(void)
{
#ifdef __linux__
    setpriority(PRIO_PROCESS, 0, getpriority(PRIO_PROCESS, 0) + BOT_NICENESS);
#endif
}

static void *play_bots(void *shared)
{
    table *self = shared;
    give_way();
    pthread_mutex_lock(&self->lock);
    while (bot_should_move(self))
        if (!play_one_move(self))
            rest_until(self, now_ms() + RETRY_MS);
    self->bots_playing = false;
    hall_leave(self);
    return NULL;
}

void bots_wake(table *self)
{
    self->seen_at = now_ms();
    if (self->bots_playing || !bot_should_move(self))
        return;
    hall_share(self);
    pthread_t thread;
    self->bots_playing = pthread_create(&thread, NULL, play_bots, self) == 0;
    if (self->bots_playing)
        pthread_detach(thread);
    else
        hall_unshare(self); /* The next request tries again. */
}
