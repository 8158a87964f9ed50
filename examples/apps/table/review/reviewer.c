#include "reviewer.h"

#include "shared/system/clock.h"
#include "table/common/priority.h"

#include <stdlib.h>
#include <string.h>

enum {
    PATIENCE_SECONDS = 5,
    MOST_WEIGHT = 100000, /* In moves. */
    EMPTY_WEIGHT = 200    /* What a review takes besides its moves. */
};

void reviewer_open(reviewer *self, const settings *limits)
{
    size_t seconds =
        limits->idle_seconds < PATIENCE_SECONDS ? limits->idle_seconds : PATIENCE_SECONDS;
    *self = (reviewer){.patience_ms = (int64_t)seconds * 1000};
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->asked, NULL);
}

static void review_free(review *unused)
{
    analysis_end(&unused->work);
    free(unused);
}

static void drop(reviewer *self, review **link)
{
    review *unused = *link;
    *link = unused->next;
    self->weight -= EMPTY_WEIGHT + unused->work.total;
    review_free(unused);
}

void reviewer_close(reviewer *self)
{
    pthread_mutex_lock(&self->lock);
    self->closing = true;
    pthread_cond_signal(&self->asked);
    pthread_mutex_unlock(&self->lock);
    if (self->has_thread)
        pthread_join(self->thread, NULL);
    while (self->reviews != NULL)
        drop(self, &self->reviews);
    pthread_cond_destroy(&self->asked);
    pthread_mutex_destroy(&self->lock);
}

static bool is_awaited(const reviewer *self, const review *each, int64_t now)
{
    return each->judged < each->work.total && each->failure == GAMES_OK &&
           now - each->asked_at < self->patience_ms;
}

/* The one that has had the least time, so that a short game never waits for a long one. */
static review *most_deserving(const reviewer *self)
{
    int64_t now = now_ms();
    review *chosen = NULL;
    for (review *each = self->reviews; each != NULL; each = each->next)
        if (is_awaited(self, each, now) && (chosen == NULL || each->spent_ms <= chosen->spent_ms))
            chosen = each;
    return chosen;
}

/* Unlocks the reviewer meanwhile. */
static void judge_one_move(reviewer *self, review *chosen, advisers *bots)
{
    size_t index = chosen->judged;
    chosen->users++;
    pthread_mutex_unlock(&self->lock);
    int64_t start = now_ms();
    games_status status = analysis_judge(&chosen->work, bots, index);
    pthread_mutex_lock(&self->lock);
    chosen->users--;
    chosen->spent_ms += now_ms() - start;
    chosen->judged += status == GAMES_OK;
    chosen->failure = status;
}

static void *judge_moves(void *shared)
{
    reviewer *self = shared;
    give_way(NICE_TO_PLAYERS);
    advisers bots = {0};
    pthread_mutex_lock(&self->lock);
    while (!self->closing) {
        review *chosen = most_deserving(self);
        if (chosen != NULL) {
            judge_one_move(self, chosen, &bots);
        } else {
            dismiss_advisers(&bots);
            pthread_cond_wait(&self->asked, &self->lock);
        }
    }
    pthread_mutex_unlock(&self->lock);
    dismiss_advisers(&bots);
    return NULL;
}

static review *find(const reviewer *self, const char *id)
{
    review *each = self->reviews;
    while (each != NULL && strcmp(each->id, id) != 0)
        each = each->next;
    return each;
}

static bool drop_least_recent(reviewer *self)
{
    int64_t now = now_ms();
    review **oldest = NULL;
    for (review **link = &self->reviews; *link != NULL; link = &(*link)->next)
        if ((*link)->users == 0 && !is_awaited(self, *link, now) &&
            (oldest == NULL || (*link)->asked_at <= (*oldest)->asked_at))
            oldest = link;
    if (oldest != NULL)
        drop(self, oldest);
    return oldest != NULL;
}

static refusal add(reviewer *self, const char *id, const games_record *record, const seating *plan)
{
    size_t weight = EMPTY_WEIGHT + moves_to_judge(record);
    while (self->weight + weight > MOST_WEIGHT)
        if (!drop_least_recent(self))
            return TOO_MANY_REVIEWS;
    review *added = calloc(1, sizeof *added);
    if (added == NULL)
        return NO_MEMORY;
    if (!analysis_begin(&added->work, record, seating_names(plan))) {
        review_free(added);
        return NO_MEMORY;
    }
    memcpy(added->id, id, ID_LENGTH);
    added->next = self->reviews;
    self->reviews = added;
    self->weight += weight;
    return ACCEPTED;
}

static refusal wake(reviewer *self)
{
    if (!self->has_thread)
        self->has_thread = pthread_create(&self->thread, NULL, judge_moves, self) == 0;
    pthread_cond_signal(&self->asked);
    return self->has_thread ? ACCEPTED : NO_THREAD;
}

refusal reviewer_ask(reviewer *self, const char *id, const games_record *record,
                     const seating *plan, progress *out)
{
    pthread_mutex_lock(&self->lock);
    refusal reason = find(self, id) != NULL ? ACCEPTED : add(self, id, record, plan);
    review *found = find(self, id);
    if (found != NULL) {
        *out = (progress){found, found->judged, found->failure};
        found->asked_at = now_ms();
        if (found->failure == GAMES_ERR_MEMORY) /* It is worth another try. */
            found->failure = GAMES_OK;
        if (is_awaited(self, found, found->asked_at))
            reason = wake(self);
        found->users += reason == ACCEPTED;
    }
    pthread_mutex_unlock(&self->lock);
    return reason;
}

void reviewer_release(reviewer *self, review *used)
{
    pthread_mutex_lock(&self->lock);
    used->users--;
    pthread_mutex_unlock(&self->lock);
}

void reviewer_forget(reviewer *self, const char *id)
{
    pthread_mutex_lock(&self->lock);
    review *found = find(self, id);
    if (found != NULL)
        found->id[0] = '\0';
    pthread_mutex_unlock(&self->lock);
}
