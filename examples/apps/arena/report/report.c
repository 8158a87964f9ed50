#include "report.h"

#include "cross_table.h"
#include "forfeits.h"

#include "shared/text/output.h"
#include "shared/text/phrase.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

enum { MAX_BARS = 12, BAR_WIDTH = 50, BAR_LABEL_WIDTH = 24 };
enum { COUNT_WIDTH = 9, RATE_WIDTH = 27, SCORE_WIDTH = 16 };

static void print_wins(const char *label, int width, int digits, sample wins)
{
    interval rate = rate_interval(wins);
    print_label(label, width);
    printf(" %*" PRIu64 " %*.0f %7.2f%%  %6.2f to %6.2f", digits, wins.count, digits, wins.sum,
           100 * mean_of(wins), 100 * rate.low, 100 * rate.high);
}

static phrase moves_text(sample moves)
{
    return moves.count > 0 ? phrase_of("  %.2f ± %.2f", mean_of(moves), standard_error(moves))
                           : (phrase){""};
}

/* The columns that follow the names, if a count takes so many. */
static int figures_width(const tally *totals, const roster *bots, int digits)
{
    int moves = (int)strlen("  moves");
    for (int bot = 0; bot < bots->count; bot++)
        if (width_of(moves_text(totals->moves_of[bot]).text) > moves)
            moves = width_of(moves_text(totals->moves_of[bot]).text);
    return 2 * (1 + digits) + RATE_WIDTH + (totals->has_scores ? SCORE_WIDTH : 0) +
           (totals->players == 1 ? digits + moves : 0);
}

static void print_bots(const tally *totals, const roster *bots)
{
    int digits = COUNT_WIDTH, width = name_width(bots, (int)strlen("  renegade"), 0);
    if (width + figures_width(totals, bots, digits) > window_width()) {
        digits = snprintf(NULL, 0, "%5" PRIu64, totals->moves.count);
        width = name_width(bots, (int)strlen("bot"), figures_width(totals, bots, digits));
    }
    bool solo = totals->players == 1;
    printf("\n%-*s %*s %*s %8s  %16s%s%*s%s\n", width, "bot", digits, "games", digits, "wins",
           "win rate", "95% interval", totals->has_scores ? "      mean score" : "",
           solo ? digits : 0, solo ? "lost" : "", solo ? "  moves" : "");
    for (int rank = 0; rank < bots->count; rank++) {
        int bot = bot_ranked(bots, rank);
        const sample *wins = totals->wins[bot];
        if (wins->count == 0)
            continue;
        print_wins(bots->names[bot], width, digits, *wins);
        if (totals->has_scores)
            printf("  %+.3f ± %.3f", mean_of(totals->scores[bot]),
                   standard_error(totals->scores[bot]));
        if (solo)
            printf(" %*.0f%s", digits - 1, (double)wins->count - wins->sum,
                   moves_text(totals->moves_of[bot]).text);
        putchar('\n');
        for (int role = BANG_SHERIFF; role < ROLES; role++) {
            if (wins[role].count == 0)
                continue;
            print_wins(phrase_of("  %s", bang_role_name((bang_role)role)).text, width, digits,
                       wins[role]);
            putchar('\n');
        }
    }
}

static void print_gains(const tally *totals, const roster *bots)
{
    say("\n%s against the baseline %s, in the same seat %s\n", bots->names[totals->challenger],
        bots->names[totals->baseline], totals->is_unpaired ? "on other deals" : "and deals");
    printf("%-10s %9s %9s %9s %7s  %16s\n", "role", "deals", "win rate", "baseline", "gain",
           "95% interval");
    for (int role = BANG_NO_ROLE; role < ROLES; role++) {
        sample wins = totals->challenger_wins[role], other = totals->baseline_wins[role];
        if (wins.count == 0 || other.count == 0)
            continue;
        interval gain = gain_interval(totals, role);
        printf("%-10s %9" PRIu64 " %8.2f%% %8.2f%% %+7.2f  %+6.2f to %+6.2f\n",
               role == BANG_NO_ROLE ? "all" : bang_role_name((bang_role)role), wins.count,
               100 * mean_of(wins), 100 * mean_of(other), 100 * (mean_of(wins) - mean_of(other)),
               100 * gain.low, 100 * gain.high);
    }
}

static uint32_t median_length(const tally *totals)
{
    uint32_t length = 0;
    for (uint64_t seen = 0; 2 * (seen += totals->games_of_length[length]) < totals->moves.count;)
        length++;
    return length;
}

static void print_histogram(const tally *totals)
{
    uint32_t step = (totals->longest - totals->shortest) / MAX_BARS + 1;
    uint64_t bars[MAX_BARS] = {0};
    uint64_t tallest = 1;
    int room = window_width() - BAR_LABEL_WIDTH;
    uint64_t full = room > BAR_WIDTH || room < 1 ? BAR_WIDTH : (uint64_t)room;
    for (uint32_t length = totals->shortest; length <= totals->longest; length++) {
        uint64_t *bar = &bars[(length - totals->shortest) / step];
        *bar += totals->games_of_length[length];
        tallest = *bar > tallest ? *bar : tallest;
    }
    for (uint32_t i = 0, from = totals->shortest; from <= totals->longest; i++, from += step) {
        char label[32];
        snprintf(label, sizeof label, "%" PRIu32 "-%" PRIu32, from, from + step - 1);
        if (step == 1)
            label[strcspn(label, "-")] = '\0';
        printf("%13s %9" PRIu64 "%s", label, bars[i], bars[i] > 0 ? " " : "");
        for (uint64_t marks = (bars[i] * full + tallest - 1) / tallest; marks > 0; marks--)
            putchar('#');
        putchar('\n');
    }
}

/* It has no spaces, so a window too narrow for it breaks it after a comma. */
static void print_spec(const char *spec)
{
    for (int column = 0, length; *spec != '\0'; spec += length) {
        length = (int)strcspn(spec, ",");
        length += spec[length] == ',';
        if (column > 0 && column + length > window_width())
            column = printf("\n  ") - 1;
        column += printf("%.*s", length, spec);
    }
    putchar('\n');
}

void print_report(const tally *totals, const roster *bots)
{
    print_spec(bots->spec);
    printf("%" PRIu64 " games", totals->moves.count);
    if (totals->players > 1)
        printf(", %" PRIu64 " drawn", totals->drawn);
    printf(", %" PRIu64 " hit the move cap\n", totals->capped);
    if (totals->salts_differ)
        puts("Several salts");
    else if (totals->salt != 0)
        printf("Salt %" PRIu64 "\n", totals->salt);
    phrase differed = variety_text(&totals->variety);
    if (*differed.text != '\0')
        say_wrapped(0, "%s", differed.text);
    print_bots(totals, bots);
    if (totals->league.count > 0)
        print_league(&totals->league, bots);
    if (totals->gain[BANG_NO_ROLE].count > 0)
        print_gains(totals, bots);
    say("\nMoves: mean %.2f ± %.2f (standard error), median %" PRIu32 ", from %" PRIu32
        " to %" PRIu32 "\n",
        mean_of(totals->moves), standard_error(totals->moves), median_length(totals),
        totals->shortest, totals->longest);
    print_histogram(totals);
    print_forfeits(totals, bots);
}
