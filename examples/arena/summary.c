#include "summary.h"

#include "csv_reader.h"

#include "console/fail.h"
#include "console/phrase.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* A spreadsheet keeps 15 digits of a number, and zeros for the rest. */
static bool looks_rounded(uint64_t seed)
{
    uint64_t unit = 1;
    while (seed / unit >= 1000000000000000)
        unit *= 10;
    return unit > 1 && seed % unit == 0;
}

static int compare_games(const void *first, const void *second)
{
    const result *a = first, *b = second;
    if (a->seed != b->seed)
        return a->seed < b->seed ? -1 : 1;
    if (a->salt != b->salt)
        return a->salt < b->salt ? -1 : 1;
    return memcmp(a->bots, b->bots, sizeof a->bots);
}

static bool same_comparison(const result *a, const result *b)
{
    return a->has_baseline == b->has_baseline && a->baseline == b->baseline &&
           (!a->has_baseline || a->bots[a->first_bot_seat] == b->bots[b->first_bot_seat]);
}

/* In order of name, and without the bot that only fills the other seats. */
static phrase names_in_group(const tally *totals, const roster *bots, const int *groups, int group)
{
    phrase names = {""};
    for (int rank = 0; rank < bots->count; rank++) {
        int bot = bot_ranked(bots, rank);
        if (groups[bot] == group && totals->wins[bot][BANG_NO_ROLE].count > 0)
            append(&names, "%s%s", *names.text != '\0' ? ", " : "", bots->names[bot]);
    }
    return names;
}

/* The ratings put all the bots in one order, even those that nothing compares. */
static void warn_of_separate_groups(const tally *totals, const roster *bots)
{
    int groups[MAX_BOTS], count = 0;
    bool listed[MAX_BOTS] = {false};
    league_groups(&totals->league, groups);
    phrase list = {""};
    for (int rank = 0; rank < bots->count; rank++) {
        int group = groups[bot_ranked(bots, rank)];
        phrase names = names_in_group(totals, bots, groups, group);
        if (!listed[group] && *names.text != '\0')
            append(&list, "%s(%s)", count++ > 0 ? ", " : "", names.text);
        listed[group] = true;
    }
    if (count > 1)
        notify("warning: these groups of bots never met on a deal, so a rating holds only within "
               "its group: %s",
               list.text);
}

void tally_csv_files(char *const *paths, int count, tally *totals, roster *bots)
{
    results all = {0};
    for (int i = 0; i < count; i++) {
        size_t first = all.count;
        read_results(paths[i], &all, bots);
        bool rounded = first < all.count;
        for (size_t game = first; game < all.count; game++)
            rounded &= looks_rounded(all.games[game].seed);
        if (rounded)
            notify("%s: warning: a spreadsheet may have rounded the seeds to 15 digits", paths[i]);
    }
    if (all.count == 0)
        fail(EXIT_BAD_DATA, "the files hold no game");
    qsort(all.games, all.count, sizeof *all.games, compare_games);
    for (size_t i = 0; i < all.count; i++) {
        const result *game = &all.games[i];
        if (i > 0 && compare_games(game - 1, game) == 0)
            fail(EXIT_BAD_DATA, "seed %" PRIu64 " stands twice: the ranges overlap", game->seed);
        if (game->round_robin != all.games->round_robin)
            fail(EXIT_BAD_DATA, "a round robin cannot be merged with another kind of run");
        if (!same_comparison(all.games, game))
            fail(EXIT_BAD_DATA, "seed %" PRIu64 " has another first bot or baseline", game->seed);
        tally_add(totals, game);
    }
    if (all.games->round_robin)
        warn_of_separate_groups(totals, bots);
    free(all.games);
}
