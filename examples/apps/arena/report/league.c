#include "league.h"

#include "shared/text/fail.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint8_t member(league *self, uint8_t bot)
{
    int number = 0;
    while (number < self->member_count && self->members[number] != bot)
        number++;
    self->members[number] = bot;
    self->member_count += number == self->member_count;
    return (uint8_t)number;
}

/* A higher score is better, then a win, and in a solo game a quicker win is better still. */
static int64_t merit(const result *game, int seat)
{
    int64_t win = (int64_t)UINT32_MAX - (game->players == 1 ? game->moves : 0);
    return game->scores[seat] * ((int64_t)UINT32_MAX + 1) + (seat_won(game, seat) ? win : 0);
}

static void add_comparison(league *self, uint8_t bot, uint8_t other, int half_points)
{
    if (bot == other)
        return;
    if (self->count == self->capacity) {
        self->capacity = 2 * self->capacity + 1024;
        self->comparisons =
            require(realloc(self->comparisons, self->capacity * sizeof *self->comparisons));
    }
    uint8_t first = member(self, bot);
    self->comparisons[self->count++] =
        (comparison){first, member(self, other), (uint8_t)half_points, !self->deal_is_open};
    self->deal_is_open = true;
}

static void compare(league *self, const result *one, int seat, const result *other, int other_seat)
{
    int64_t lead = merit(one, seat) - merit(other, other_seat);
    add_comparison(self, one->bots[seat], other->bots[other_seat], (lead > 0) + (lead >= 0));
}

void league_add(league *self, const result *game)
{
    if (game->seed != self->turns->seed || game->salt != self->turns->salt) {
        self->turn_count = 0;
        self->deal_is_open = false;
    }
    if (game->players == 2)
        compare(self, game, 0, game, 1);
    for (int i = 0; i < self->turn_count && game->players != 2; i++)
        compare(self, &self->turns[i], game->first_bot_seat, game, game->first_bot_seat);
    if (self->turn_count < MAX_BOTS)
        self->turns[self->turn_count++] = *game;
}

void league_groups(const league *self, int groups[MAX_BOTS])
{
    for (int bot = 0; bot < MAX_BOTS; bot++)
        groups[bot] = bot;
    for (size_t i = 0; i < self->count; i++) {
        int kept = groups[self->members[self->comparisons[i].first]];
        int merged = groups[self->members[self->comparisons[i].second]];
        for (int bot = 0; kept != merged && bot < MAX_BOTS; bot++)
            groups[bot] = groups[bot] == merged ? kept : groups[bot];
    }
}

/* The best first, and equals by name. */
static void rank_members(const league *self, const roster *bots, const rating *ratings, int *order)
{
    for (int one = 0; one < self->member_count; one++) {
        int rank = 0;
        for (int other = 0; other < self->member_count; other++) {
            long lead = lround(1000 * ratings[other].elo) - lround(1000 * ratings[one].elo);
            rank += lead > 0 || (lead == 0 && strcmp(bots->names[self->members[other]],
                                                     bots->names[self->members[one]]) < 0);
        }
        order[rank] = one;
    }
}

static void print_bound(double elo)
{
    if (isinf(elo))
        printf("%5s", elo > 0 ? "+inf" : "-inf");
    else
        printf("%+5ld", lround(elo));
}

/* Works the ratings out, and prints them beside the cross-table. */
static void print_ratings(const league *self, const roster *bots, rating *ratings)
{
    int order[MAX_BOTS] = {0}, width = name_width(bots, (int)strlen("bot"));
    rate(self->comparisons, self->count, self->member_count, ratings);
    rank_members(self, bots, ratings, order);
    double won[MAX_BOTS][MAX_BOTS] = {{0}}; /* In half points. */
    for (const comparison *each = self->comparisons; each < self->comparisons + self->count;
         each++) {
        won[each->first][each->second] += each->half_points;
        won[each->second][each->first] += 2 - each->half_points;
    }
    printf("%2s %-*s %6s  %14s ", "", width, "bot", "Elo", "95% interval");
    for (int column = 0; column < self->member_count; column++)
        printf(" %5d", column + 1);
    for (int row = 0; row < self->member_count; row++) {
        int bot = order[row];
        rating its = ratings[bot];
        printf("\n%2d ", row + 1);
        print_label(bots->names[self->members[bot]], width);
        printf(" %+6ld  ", lround(its.elo));
        print_bound(its.range.low);
        printf(" to ");
        print_bound(its.range.high);
        putchar(' ');
        for (int column = 0; column < self->member_count; column++) {
            double all = won[bot][order[column]] + won[order[column]][bot];
            if (all > 0)
                printf(" %5.1f", 100 * won[bot][order[column]] / all);
            else
                printf(" %5s", "-");
        }
    }
    putchar('\n');
}

/* If a group won every point, each interval has an infinite end, except within a group. */
static void print_group(const league *self, const roster *bots, const rating *ratings, int group)
{
    league part = {0};
    for (const comparison *each = self->comparisons; each < self->comparisons + self->count;
         each++) {
        part.deal_is_open &= !each->opens_deal;
        if (ratings[each->first].group == group && ratings[each->second].group == group)
            add_comparison(&part, self->members[each->first], self->members[each->second],
                           each->half_points);
    }
    if (part.count > 0) {
        printf("\nThe same within a group, from its own games alone\n");
        print_ratings(&part, bots, (rating[MAX_BOTS]){{0}});
    }
    free(part.comparisons);
}

void print_league(const league *self, const roster *bots)
{
    rating ratings[MAX_BOTS];
    printf("\nRatings, and the cross-table: each row's score against each column, in %%\n");
    print_ratings(self, bots, ratings);
    int order[MAX_BOTS] = {0};
    bool printed[MAX_BOTS] = {false};
    rank_members(self, bots, ratings, order);
    for (int rank = 0; rank < self->member_count; rank++) {
        rating its = ratings[order[rank]];
        if (!printed[its.group] && isinf(its.range.high - its.range.low))
            print_group(self, bots, ratings, its.group);
        printed[its.group] = true;
    }
}
