#include "table.h"

#include "shared/inputs/records.h"
#include "shared/system/seed.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MS_IN_A_SECOND = 1000, NS_IN_A_MS = 1000000, LONGEST_DOZE_MS = 250 };

static struct timespec timespec_of(int64_t ms)
{
    return (struct timespec){.tv_sec = (time_t)(ms / MS_IN_A_SECOND),
                             .tv_nsec = (long)(ms % MS_IN_A_SECOND * NS_IN_A_MS)};
}

/* Setting the date must not stretch a wait. macOS cannot choose the clock, but takes a length. */
static void init_steady(pthread_cond_t *condition)
{
    pthread_condattr_t steady;
    pthread_condattr_init(&steady);
#ifndef __APPLE__
    pthread_condattr_setclock(&steady, CLOCK_MONOTONIC);
#endif
    pthread_cond_init(condition, &steady);
    pthread_condattr_destroy(&steady);
}

bool deals_roles(const games_state *state)
{
    return bang_game_from_const_state(state) != NULL;
}

table *table_new(struct hall *hall, const char *id)
{
    table *self = malloc(sizeof *self);
    if (self == NULL)
        return NULL;
    *self = (table){.hall = hall, .hint_seed = secure_seed()};
    memcpy(self->id, id, ID_LENGTH);
    pthread_mutex_init(&self->lock, NULL);
    init_steady(&self->changed);
    return self;
}

void table_free(table *self)
{
    games_record_free(self->record);
    games_state_free(self->earlier);
    free(self->hint.text);
    pthread_cond_destroy(&self->changed);
    pthread_mutex_destroy(&self->lock);
    free(self);
}

const games_state *table_state(const table *self)
{
    return games_record_state(self->record);
}

const games_state *table_state_at(table *self, size_t position)
{
    if (self->earlier == NULL || self->earlier_position > position) {
        games_state_free(self->earlier);
        self->earlier = games_record_replay(self->record, 0, NULL);
        self->earlier_position = 0;
    }
    while (self->earlier != NULL && self->earlier_position < position)
        games_state_apply(self->earlier,
                          games_record_action(self->record, self->earlier_position++));
    return self->earlier;
}

size_t table_position(const table *self)
{
    return games_record_moves(self->record);
}

size_t table_revision(const table *self)
{
    return table_position(self) + self->plan.changes + (self->plan.rematch[0] != '\0');
}

bool table_awaits_author(const table *self)
{
    return self->plan.rematch[0] == '\0' && now_ms() < self->writing_until;
}

int table_to_move(const table *self)
{
    return games_state_to_move(table_state(self));
}

bool table_is_over(const table *self)
{
    return table_to_move(self) == GAMES_NOBODY;
}

bool table_can_be_reviewed(const table *self)
{
    return self->is_file || table_is_over(self);
}

/* The record's lines for these moves, which the caller frees. NULL if memory runs out. */
static char *lines_of(const games_state *start, const games_action *actions, size_t count)
{
    games_state *state = games_state_clone(start, NULL);
    char *lines = state != NULL ? malloc(count * sizeof(phrase) + 1) : NULL;
    for (size_t i = 0, used = 0; lines != NULL && i < count; i++) {
        used += (size_t)sprintf(lines + used, "%s\n", move_name(state, actions[i]).text);
        games_state_apply(state, actions[i]);
    }
    games_state_free(state);
    return lines;
}

static bool record_all(games_record *record, const games_action *actions, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (games_record_apply(record, actions[i]) != GAMES_OK) {
            games_record_undo(record, i);
            return false;
        }
    }
    return true;
}

refusal table_play(table *self, const store *disk, const games_action *actions, size_t count)
{
    char *lines = lines_of(table_state(self), actions, count);
    if (lines == NULL)
        return NO_MEMORY;
    size_t added = strlen(lines);
    refusal reason = store_append(disk, self->id, self->record_size, lines);
    free(lines);
    if (reason != ACCEPTED)
        return reason;
    int seat = table_to_move(self);
    if (!record_all(self->record, actions, count)) {
        store_trim(disk, self->id, self->record_size);
        return NO_MEMORY;
    }
    self->record_size += added;
    self->moved_until[seat] = table_position(self);
    self->moved_at = now_ms();
    self->stalled = ACCEPTED;
    if (self->plan.seats[seat].reading && !seating_is_bot(&self->plan, seat)) {
        /* Whoever moves has read enough, even if the disk cannot note it. */
        self->plan.seats[seat].reading = false;
        store_save_seating(disk, self->id, &self->plan);
    }
    pthread_cond_broadcast(&self->changed);
    return ACCEPTED;
}

void table_recall_movers(table *self)
{
    if (self->plan.company != BY_INVITATION || table_is_over(self))
        return;
    games_state *state = games_record_replay(self->record, 0, NULL);
    for (int seat = 0; state == NULL && seat < self->plan.count; seat++)
        self->moved_until[seat] = table_position(self); /* Any of them may have. */
    for (size_t i = 0; state != NULL && i < table_position(self); i++) {
        self->moved_until[games_state_to_move(state)] = i + 1;
        games_state_apply(state, games_record_action(self->record, i));
    }
    games_state_free(state);
}

bool table_can_free(const table *self, int seat)
{
    const chair *taken = &self->plan.seats[seat];
    return self->plan.company == BY_INVITATION && taken->token[0] != '\0' &&
           self->moved_until[seat] <= taken->since && !table_is_over(self);
}

refusal table_reseat(table *self, const store *disk, seating plan)
{
    /* A rematch counts in the revision by itself. */
    plan.changes += strcmp(plan.rematch, self->plan.rematch) == 0;
    refusal reason = store_save_seating(disk, self->id, &plan);
    if (reason != ACCEPTED)
        return reason;
    self->plan = plan;
    self->stalled = ACCEPTED;
    self->skipping = false;
    pthread_cond_broadcast(&self->changed);
    return ACCEPTED;
}

void table_doze(table *self, int64_t deadline)
{
    int64_t now = now_ms();
    int64_t length = deadline - now < LONGEST_DOZE_MS ? deadline - now : LONGEST_DOZE_MS;
    if (length <= 0)
        return;
#ifdef __APPLE__
    struct timespec wait = timespec_of(length);
    pthread_cond_timedwait_relative_np(&self->changed, &self->lock, &wait);
#else
    struct timespec until = timespec_of(now + length);
    pthread_cond_timedwait(&self->changed, &self->lock, &until);
#endif
}
