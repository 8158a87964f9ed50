#include "hall.h"

#include "guests.h"

#include <string.h>
#include <unistd.h>

enum { MS_IN_AN_HOUR = 3600000, MS_IN_A_DAY = 24 * MS_IN_AN_HOUR };

void hall_open(hall *self, const char *folder, const settings *limits)
{
    *self = (hall){.limits = *limits, .disk = store_open(folder), .forgot_at = now_ms()};
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    gate_init(&self->for_people, cores);
    gate_init(&self->for_bots, cores - 1);
    reviewer_open(&self->reviews, limits);
    gate_init(&self->for_hints, cores - 1);
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->table_left, NULL);
    hall_remove_old(self);
}

static void unload(hall *self, table **link)
{
    table *unused = *link;
    *link = unused->next;
    self->files -= unused->is_file;
    self->open -= !unused->is_file && !unused->dismissed;
    if (unused->record != NULL && !table_can_be_reviewed(unused) &&
        unused->left_at > self->forgot_at)
        self->forgot_at = unused->left_at;
    guests_leave(unused, self->closing);
    table_free(unused);
}

typedef enum table_kind { PLAYED_HERE, FROM_A_FILE } table_kind;

static bool unload_least_recent(hall *self, table_kind kind)
{
    table **oldest = NULL;
    for (table **link = &self->tables; *link != NULL; link = &(*link)->next)
        if ((*link)->users == 0 && (*link)->is_file == (kind == FROM_A_FILE) &&
            (oldest == NULL || (*link)->left_at <= (*oldest)->left_at))
            oldest = link;
    if (oldest != NULL)
        unload(self, oldest);
    return oldest != NULL;
}

static table *find(const hall *self, const char *id)
{
    table *each = self->tables;
    while (each != NULL && strcmp(each->id, id) != 0)
        each = each->next;
    return each;
}

static table *insert(hall *self, const char *id, table_kind kind)
{
    table *added = table_new(self, id);
    if (added != NULL) {
        added->next = self->tables;
        self->tables = added;
        added->is_file = kind == FROM_A_FILE;
        self->files += added->is_file;
        self->open += !added->is_file;
    }
    return added;
}

/* What to do about a table that is not in memory. */
typedef enum admission { ADMIT_NONE, ADMIT_WITHIN_LIMIT, ADMIT_PEOPLE, ADMIT_ANYWAY } admission;

/* Bots that nobody is with give way to any request, and watched ones to a table with a person. */
static bool dismiss_least_recent(hall *self, admission admit)
{
    table *oldest = NULL;
    for (table *each = self->tables; each != NULL; each = each->next) {
        bool gives_way =
            admit == ADMIT_PEOPLE ? each->bots_only : each->users == 1 && each->bots_playing;
        if (gives_way && !each->dismissed && (oldest == NULL || each->left_at <= oldest->left_at))
            oldest = each;
    }
    if (oldest == NULL)
        return false;
    oldest->dismissed = true;
    self->open--;
    return true;
}

static refusal make_room(hall *self, admission admit)
{
    if (admit == ADMIT_NONE)
        return NO_SUCH_TABLE;
    bool has_room = admit == ADMIT_ANYWAY || self->open < self->limits.max_open ||
                    unload_least_recent(self, PLAYED_HERE) || dismiss_least_recent(self, admit);
    return has_room ? ACCEPTED : TOO_MANY_OPEN;
}

/* Locks the one object that stands for an id, whether or not it has been loaded. */
static refusal take(hall *self, const char *id, admission admit, table **taken)
{
    pthread_mutex_lock(&self->lock);
    table *found = find(self, id);
    refusal reason = found == NULL || found->dismissed ? make_room(self, admit) : ACCEPTED;
    if (reason != ACCEPTED) {
        found = NULL;
    } else if (found == NULL) {
        found = insert(self, id, PLAYED_HERE);
        reason = found != NULL ? ACCEPTED : NO_MEMORY;
    } else if (found->dismissed) {
        found->dismissed = false;
        self->open++;
    }
    if (found != NULL)
        found->users++;
    pthread_mutex_unlock(&self->lock);
    if (found != NULL)
        pthread_mutex_lock(&found->lock);
    *taken = found;
    return reason;
}

static refusal load(hall *self, table *found)
{
    pthread_mutex_lock(&self->lock);
    int64_t forgot_at = self->forgot_at;
    pthread_mutex_unlock(&self->lock);
    /* The last moment at which anybody may have been listening. */
    int64_t moved_at = now_ms() - store_age(&self->disk, found->id);
    found->moved_at = moved_at > forgot_at ? moved_at : forgot_at;
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        found->presence[seat].heard_at = found->presence[seat].touched_at = found->moved_at;
    refusal reason =
        store_load(&self->disk, found->id, &found->plan, &found->record, &found->record_size);
    found->bots_only = reason == ACCEPTED && !seating_has_person(&found->plan);
    if (reason == ACCEPTED)
        table_recall_movers(found);
    return reason;
}

refusal hall_enter(hall *self, const char *id, table **entered)
{
    table *found;
    refusal reason = take(self, id, ADMIT_NONE, &found);
    /* An id that names nothing must not push a real table out of memory. */
    if (found == NULL && store_has(&self->disk, id))
        reason = take(self, id, ADMIT_WITHIN_LIMIT, &found);
    if (reason == TOO_MANY_OPEN && store_seats_a_person(&self->disk, id))
        reason = take(self, id, ADMIT_PEOPLE, &found);
    if (found == NULL)
        return reason;
    if (found->record == NULL)
        reason = load(self, found);
    if (reason == ACCEPTED)
        *entered = found;
    else
        hall_leave(found);
    return reason;
}

bool hall_wants_out(const table *entered)
{
    return entered->hall->closing || entered->dismissed;
}

void hall_share(table *entered)
{
    pthread_mutex_lock(&entered->hall->lock);
    entered->users++;
    pthread_mutex_unlock(&entered->hall->lock);
}

void hall_unshare(table *entered)
{
    hall *self = entered->hall;
    pthread_mutex_lock(&self->lock);
    entered->left_at = now_ms();
    /* With no user left, nobody holds the table's lock. */
    if (--entered->users == 0 && (entered->record == NULL || entered->dismissed)) {
        table **link = &self->tables;
        while (*link != entered)
            link = &(*link)->next;
        unload(self, link);
    }
    pthread_cond_signal(&self->table_left);
    pthread_mutex_unlock(&self->lock);
}

void hall_leave(table *entered)
{
    pthread_mutex_unlock(&entered->lock);
    hall_unshare(entered);
}

static refusal add_new(hall *self, const char *id, const seating *plan, const games_record *record)
{
    pthread_mutex_lock(&self->lock);
    bool has_room = self->stored < self->limits.max_tables;
    self->stored += has_room;
    self->created += has_room;
    pthread_mutex_unlock(&self->lock);
    if (!has_room)
        return TOO_MANY_TABLES;

    reviewer_forget(&self->reviews, id);
    refusal reason = store_create(&self->disk, id, plan, record);
    if (reason != ACCEPTED) {
        pthread_mutex_lock(&self->lock);
        self->stored -= self->stored > 0;
        pthread_mutex_unlock(&self->lock);
    }
    return reason;
}

refusal hall_add(hall *self, const char *id, const seating *plan, const games_record *record)
{
    if (store_has(&self->disk, id))
        return KEY_TAKEN;
    /* A request and its retry may both be here, and only one may write. */
    table *held;
    refusal reason = take(self, id, ADMIT_ANYWAY, &held);
    if (held == NULL)
        return reason;
    reason = store_has(&self->disk, id) ? KEY_TAKEN : add_new(self, id, plan, record);
    hall_leave(held);
    return reason;
}

refusal hall_show_file(hall *self, const char *id, const seating *plan, games_record *record)
{
    pthread_mutex_lock(&self->lock);
    bool has_room = self->files < MAX_OPEN_FILES || unload_least_recent(self, FROM_A_FILE);
    table *added = has_room ? insert(self, id, FROM_A_FILE) : NULL;
    if (added != NULL) {
        added->plan = *plan;
        added->record = record;
        added->left_at = now_ms();
    }
    pthread_mutex_unlock(&self->lock);
    return added != NULL ? ACCEPTED : has_room ? NO_MEMORY : TOO_MANY_FILES;
}

/* A file cannot come back from disk, so it stays longer. */
static bool is_done_with(const table *unused, int64_t now)
{
    if (unused->is_file)
        return now - unused->left_at >= MS_IN_AN_HOUR;
    return (table_is_over(unused) && !table_awaits_author(unused)) ||
           now - unused->left_at >= (int64_t)unused->hall->limits.idle_seconds * 1000;
}

void hall_unload_idle(hall *self)
{
    int64_t now = now_ms();
    pthread_mutex_lock(&self->lock);
    for (table **link = &self->tables; *link != NULL;) {
        if ((*link)->users == 0 && is_done_with(*link, now))
            unload(self, link);
        else
            link = &(*link)->next;
    }
    pthread_mutex_unlock(&self->lock);
}

static bool keep_unless_old(void *context, const char *id)
{
    hall *self = context;
    int64_t limit = (int64_t)self->limits.keep_days * MS_IN_A_DAY;
    if (limit == 0)
        return true;
    int64_t age = store_age(&self->disk, id);
    needed_game needed;
    /* A table that waits for its game must not age, or loading that game would delete it. */
    if (age > MS_IN_AN_HOUR && store_check_game(&self->disk, id, &needed) != ACCEPTED) {
        store_renew(&self->disk, id);
        return true;
    }
    table *old = NULL;
    if (age > limit)
        take(self, id, ADMIT_ANYWAY, &old);
    if (old == NULL)
        return true;
    /* Somebody may have come back to it, even since the look above. */
    bool keep = old->record != NULL || store_age(&self->disk, id) <= limit;
    if (!keep)
        store_remove(&self->disk, id);
    hall_leave(old);
    return keep;
}

void hall_remove_old(hall *self)
{
    pthread_mutex_lock(&self->lock);
    size_t created_before = self->created;
    pthread_mutex_unlock(&self->lock);
    size_t kept = store_scan(&self->disk, keep_unless_old, self);
    /* A table made during the scan may count twice, until the next one. */
    pthread_mutex_lock(&self->lock);
    self->stored = kept + (self->created - created_before);
    pthread_mutex_unlock(&self->lock);
}

/* Takes the table after `previous`, or the first, which being in use cannot leave the list. */
static table *share_next(hall *self, const table *previous)
{
    pthread_mutex_lock(&self->lock);
    table *next = previous != NULL ? previous->next : self->tables;
    if (next != NULL)
        next->users++;
    pthread_mutex_unlock(&self->lock);
    return next;
}

void hall_begin_closing(hall *self)
{
    self->closing = true;
    for (table *each = share_next(self, NULL), *next; each != NULL; each = next) {
        pthread_mutex_lock(&each->lock);
        pthread_cond_broadcast(&each->changed);
        next = share_next(self, each);
        hall_leave(each);
    }
}

void hall_close(hall *self)
{
    hall_begin_closing(self);
    pthread_mutex_lock(&self->lock);
    while (self->tables != NULL)
        if (!unload_least_recent(self, PLAYED_HERE) && !unload_least_recent(self, FROM_A_FILE))
            pthread_cond_wait(&self->table_left, &self->lock);
    pthread_mutex_unlock(&self->lock);
    pthread_cond_destroy(&self->table_left);
    pthread_mutex_destroy(&self->lock);
    reviewer_close(&self->reviews);
    gate_destroy(&self->for_people);
    gate_destroy(&self->for_bots);
    gate_destroy(&self->for_hints);
    store_close(&self->disk);
}
