#include "summary.h"

#include "shared/text/fail.h"
#include "shared/text/phrase.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static int compare_games(const void *first, const void *second)
{
    const result *a = first, *b = second;
    if (a->seed != b->seed)
        return a->seed < b->seed ? -1 : 1;
    if (a->salt != b->salt)
        return a->salt < b->salt ? -1 : 1;
    return memcmp(a->bots, b->bots, sizeof a->bots);
}

/* In order of name, so that not even rounding depends on the order of the rows. */
static void renumber_bots(results *all, roster *bots)
{
    const roster old = *bots;
    uint8_t ranks[MAX_BOTS] = {0};
    for (int rank = 0; rank < old.count; rank++) {
        int bot = bot_ranked(&old, rank);
        ranks[bot] = (uint8_t)rank;
        memcpy(bots->names[rank], old.names[bot], BOT_NAME_SIZE);
    }
    for (result *game = all->games; game < all->games + all->count; game++) {
        for (int seat = 0; seat < game->players; seat++)
            game->bots[seat] = ranks[game->bots[seat]];
        game->baseline = ranks[game->baseline];
    }
}

/* Before 1.2, a seed and a salt gave every bot the same word of a dictionary. */
static bool shows_other_words(const result *a, const result *b)
{
    return a->lacks_conditions && b->lacks_conditions && a->seed == b->seed && a->salt == b->salt &&
           *a->word != '\0' && *b->word != '\0' && strcasecmp(a->word, b->word) != 0;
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
        notify("warning: these groups of bots never met on a seed, so a rating holds only within "
               "its group: %s",
               list.text);
}

results tally_csv_files(char *const *paths, int count, tally *totals, roster *bots)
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
    finish_checking_conditions(&all.evidence);
    renumber_bots(&all, bots);
    qsort(all.games, all.count, sizeof *all.games, compare_games);
    for (size_t i = 0; i < all.count; i++) {
        const result *game = &all.games[i];
        if (i > 0 && compare_games(game - 1, game) == 0)
            fail(EXIT_BAD_DATA, "seed %" PRIu64 " stands twice: the ranges overlap", game->seed);
        if (i > 0 && shows_other_words(game - 1, game))
            fail(EXIT_BAD_DATA,
                 "runs with another dictionary cannot be merged: seed %" PRIu64
                 " is both %s and %s",
                 game->seed, game[-1].word, game->word);
        if (game->round_robin != all.games->round_robin)
            fail(EXIT_BAD_DATA, "a round robin cannot be merged with another kind of run");
        if (!same_comparison(all.games, game))
            fail(EXIT_BAD_DATA, "seed %" PRIu64 " has another first bot or baseline", game->seed);
        tally_add(totals, game);
    }
    if (all.games->round_robin)
        warn_of_separate_groups(totals, bots);
    return all;
}
