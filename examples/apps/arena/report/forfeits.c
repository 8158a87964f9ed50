#include "forfeits.h"

#include "shared/text/fail.h"
#include "shared/text/output.h"
#include "shared/text/safe_text.h"

#include <inttypes.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIGURES_WIDTH = 24 };

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static struct example {
    uint64_t order;
    char *what, *view, *notes; /* The view is never broken, so that it can be copied. */
} examples[MAX_BOTS][BOT_NOT_RUN];

static void replace_text(char **old, const char *text)
{
    free(*old);
    *old = require(strdup(text));
}

void note_forfeit(uint64_t order, const result *game, int seat, const bot_process *process,
                  const char *notes)
{
    pthread_mutex_lock(&lock);
    struct example *first = &examples[game->bots[seat]][game->faults[seat]];
    if (first->what == NULL || order < first->order) {
        first->order = order;
        replace_text(&first->what, phrase_of("seed %" PRIu64 ", seat %d\n  %s %s", game->seed, seat,
                                             process->program->name, process->fault_text)
                                       .text);
        replace_text(&first->view, process->view);
        replace_text(&first->notes, safe(notes).text);
    }
    pthread_mutex_unlock(&lock);
}

static void print_example(bot_fault fault, const struct example *first)
{
    say("\nFirst %s: %s\n", fault_name(fault), first->what);
    printf("  Its view: %s", first->view);
    if (*first->notes != '\0')
        say("  Its standard error is in %s\n", first->notes);
}

void print_forfeits(const tally *totals, const roster *bots)
{
    int width = name_width(bots, (int)strlen("bot"), FIGURES_WIDTH), rows = 0;
    for (int rank = 0; rank < bots->count; rank++) {
        int bot = bot_ranked(bots, rank);
        for (bot_fault fault = BOT_CRASH; fault < BOT_NOT_RUN; fault++) {
            if (totals->forfeits[bot][fault] == 0)
                continue;
            if (rows++ == 0)
                printf("\n%-*s  %-12s %9s\n", width, "bot", "cause", "forfeits");
            print_label(bots->names[bot], width);
            printf("  %-12s %9" PRIu64 "\n", fault_name(fault), totals->forfeits[bot][fault]);
        }
    }
    for (int rank = 0; rank < bots->count; rank++) {
        int bot = bot_ranked(bots, rank);
        if (totals->forfeits[bot][BOT_WITHDRAWN] > 0)
            say_wrapped(0, "\n%s " WITHDRAWAL ".", bots->names[bot]);
    }
    if (totals->baseline_forfeits > 0)
        printf("\nForfeits in the baseline's games: %" PRIu64 "\n", totals->baseline_forfeits);
    for (int rank = 0; rank < bots->count; rank++) {
        const struct example *of_bot = examples[bot_ranked(bots, rank)];
        for (bot_fault fault = BOT_CRASH; fault < BOT_NOT_RUN; fault++)
            if (of_bot[fault].what != NULL)
                print_example(fault, &of_bot[fault]);
    }
}
