#include "league.h"

#include "shared/text/fail.h"

#include <math.h>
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

/* `ratings` gets them by the members' numbers. */
static void fill_standings(const league *self, const roster *bots, rating *ratings, standings *out)
{
    int order[MAX_BOTS] = {0}, ranks[MAX_BOTS] = {0};
    rate(self->comparisons, self->count, self->member_count, ratings);
    rank_members(self, bots, ratings, order);
    out->count = self->member_count;
    for (int rank = 0; rank < out->count; rank++) {
        ranks[order[rank]] = rank;
        out->bots[rank] = self->members[order[rank]];
        out->ratings[rank] = ratings[order[rank]];
    }
    for (const comparison *each = self->comparisons; each < self->comparisons + self->count;
         each++) {
        out->points[ranks[each->first]][ranks[each->second]] += each->half_points / 2.0;
        out->points[ranks[each->second]][ranks[each->first]] += 1 - each->half_points / 2.0;
    }
}

/* If a group won every point, each interval has an infinite end, except within a group. False if
 * the group has no games of its own. */
static bool fill_group(const league *self, const roster *bots, const rating *ratings, int group,
                       standings *out)
{
    league part = {0};
    for (const comparison *each = self->comparisons; each < self->comparisons + self->count;
         each++) {
        part.deal_is_open &= !each->opens_deal;
        if (ratings[each->first].group == group && ratings[each->second].group == group)
            add_comparison(&part, self->members[each->first], self->members[each->second],
                           each->half_points);
    }
    if (part.count > 0)
        fill_standings(&part, bots, (rating[MAX_BOTS]){{0}}, out);
    free(part.comparisons);
    return part.count > 0;
}

standings *league_standings(const league *self, const roster *bots, int *count)
{
    standings *all = require(calloc(2 + MAX_BOTS / 2, sizeof *all));
    rating ratings[MAX_BOTS];
    fill_standings(self, bots, ratings, all);
    *count = 1;
    bool seen[MAX_BOTS] = {false};
    for (const rating *its = all->ratings; its < all->ratings + all->count; its++) {
        if (!seen[its->group] && isinf(its->range.high - its->range.low))
            *count += fill_group(self, bots, ratings, its->group, &all[*count]);
        seen[its->group] = true;
    }
    return all;
}
