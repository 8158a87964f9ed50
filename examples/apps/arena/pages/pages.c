#include "pages.h"

#include "arena/run/jobs.h"
#include "folder.h"
#include "game.h"
#include "standings.h"

#include "shared/text/fail.h"

#include <stdatomic.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct writing {
    const site *of;
    game_entries *entries; /* By row. */
    _Atomic size_t claimed;
    progress written;
} writing;

static void *write_game_pages(void *argument)
{
    writing *work = argument;
    for (size_t i; (i = atomic_fetch_add(&work->claimed, 1)) < work->of->rows->count;) {
        work->entries[i] = write_game_page(work->of, i);
        count_one_more(&work->written);
    }
    return NULL;
}

/* It frees the bot's entries. */
static void write_bot_page(const site *self, int bot, const game_entries *entries)
{
    page made;
    begin_page(&made);
    for (size_t i = 0; i < self->rows->count; i++)
        for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
            if (self->rows->games[i].bots[seat] == bot && entries[i].of_seat[seat] != NULL)
                add_line(&made, entries[i].of_seat[seat]);
    save_page(&made, self->folder, BOT_PAGE, (size_t)bot + 1);
}

/* Returns how many games have one, and frees them. */
static size_t warn_of_problems(const game_entries *entries, size_t count)
{
    size_t unshown = 0, first = 0;
    for (size_t i = 0; i < count; i++)
        if (entries[i].problem != NULL && unshown++ == 0)
            first = i;
    if (unshown > 0)
        notify("warning: the report cannot show the moves of %zu of the %zu games. Game %zu: %s",
               unshown, count, first + 1, entries[first].problem);
    for (size_t i = 0; i < count; i++)
        free(entries[i].problem);
    return unshown;
}

void write_pages(const site *self)
{
    size_t count = self->rows->count;
    writing work = {.of = self, .entries = require(calloc(count, sizeof *work.entries))};
    clear_pages(self->folder);
    begin_progress(&work.written, isatty(STDERR_FILENO), count,
                   self->evaluates ? "games judged" : "pages");
    run_jobs(self->jobs, write_game_pages, &work, 0);
    end_progress(&work.written);
    for (int bot = 0; bot < self->bots->count; bot++)
        write_bot_page(self, bot, work.entries);
    /* Last, so that a report that was interrupted says so. */
    write_standings_page(self, warn_of_problems(work.entries, count));
    free(work.entries);
}
