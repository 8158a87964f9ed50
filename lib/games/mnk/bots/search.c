#include "games/mnk/bots/search.h"

enum { WON = MNK_WON, BEYOND = WON + MNK_MAX_CELLS + 1 };
enum { WAITING_WIN = 30000, HALF_WAY = 1000 };

/* The open cells, the best first. */
typedef struct ranking {
    games_action cells[MNK_MAX_SIDE];
    int ranks[MNK_MAX_SIDE];
    int count;
} ranking;

static inline void offer(ranking *list, games_action cell, int rank)
{
    int at = list->count++;
    for (; at > 0 && list->ranks[at - 1] < rank; at--) {
        list->cells[at] = list->cells[at - 1];
        list->ranks[at] = list->ranks[at - 1];
    }
    list->cells[at] = cell;
    list->ranks[at] = rank;
}

/* With gravity, marking the cell under one that the other seat wants lets it play there. */
static int rank_of(const mnk_analysis *analysis, int seat, games_action cell)
{
    bool gives = analysis->gravity && cell >= MNK_STRIDE;
    return mnk_move_value(analysis, seat, cell) -
           (gives ? 3 * mnk_worth(analysis->tallies[1 - seat][cell - MNK_STRIDE]) : 0);
}

/* With gravity, a game often ends as the board fills and a seat must play under the other's
 * winning cell. Each row then falls to one seat, so the lowest such cell of a column in a row of
 * one's own is worth far more than its window. This is for the seat to move. */
static int waiting_wins(const mnk_analysis *analysis, int seat)
{
    int sum = 0;
    for (int i = 0; i < analysis->open_count; i++) {
        int worth = WAITING_WIN;
        for (int cell = analysis->open[i] - MNK_STRIDE; cell >= 0; cell -= MNK_STRIDE) {
            bool is_mine = (analysis->empty - cell / MNK_STRIDE) % 2 != 0;
            uint64_t tally = analysis->tallies[is_mine ? seat : 1 - seat][cell];
            int sign = is_mine ? 1 : -1;
            sum += sign * HALF_WAY * mnk_lacking(tally, 2);
            if (mnk_lacking(tally, 1) > 0) {
                sum += sign * worth;
                break;
            }
            worth -= worth / 8;
        }
    }
    return sum;
}

static int estimate(const mnk_analysis *analysis, int seat)
{
    return mnk_worth(analysis->totals[seat]) - mnk_worth(analysis->totals[1 - seat]) +
           (analysis->gravity ? waiting_wins(analysis, seat) : 0);
}

static int value_for(mnk_analysis *analysis, int seat, int depth, int alpha, int beta, long limit);

static int value_of_move(mnk_analysis *analysis, int seat, games_action cell, int depth, int alpha,
                         int beta, long limit)
{
    mnk_try(analysis, seat, cell);
    int value = -value_for(analysis, 1 - seat, depth, -beta, -alpha, limit);
    mnk_take_back(analysis, seat, cell);
    return value;
}

/* The value is meaningless once the limit is reached. A forced block uses up no depth. */
static int value_for(mnk_analysis *analysis, int seat, int depth, int alpha, int beta, long limit)
{
    if (mnk_winning_cell(analysis, seat) != GAMES_NO_ACTION)
        return WON + analysis->empty - 1;
    if (analysis->empty == 0 || analysis->visits >= limit)
        return 0;
    games_action block = mnk_winning_cell(analysis, 1 - seat);
    if (block != GAMES_NO_ACTION)
        return value_of_move(analysis, seat, block, depth, alpha, beta, limit);
    if (depth == 0)
        return estimate(analysis, seat);
    ranking list = {.count = 0};
    for (int i = 0; i < analysis->open_count; i++)
        offer(&list, analysis->open[i], rank_of(analysis, seat, analysis->open[i]));
    for (int i = 0; i < list.count && alpha < beta; i++) {
        int value = value_of_move(analysis, seat, list.cells[i], depth - 1, alpha, beta, limit);
        alpha = value > alpha ? value : alpha;
    }
    return alpha;
}

int mnk_score_move(mnk_analysis *analysis, int seat, games_action cell, int depth, long limit)
{
    return value_of_move(analysis, seat, cell, depth, -BEYOND, BEYOND, limit);
}

/* Brings the best move to the front, of those that the limit lets it finish, and gives its value.
 */
static int deepen(mnk_analysis *analysis, int seat, ranking *list, int depth, long limit)
{
    int best = -BEYOND;
    for (int i = 0; i < list->count; i++) {
        games_action cell = list->cells[i];
        int value = value_of_move(analysis, seat, cell, depth, best, BEYOND, limit);
        if (analysis->visits >= limit)
            break;
        if (value <= best)
            continue;
        best = value;
        for (int at = i; at > 0; at--)
            list->cells[at] = list->cells[at - 1];
        list->cells[0] = cell;
    }
    return best;
}

games_action mnk_search(mnk_analysis *analysis, int seat, long limit, games_rng *rng, bool *is_lost)
{
    enum { TIES = 16 };
    ranking list = {.count = 0};
    for (int i = 0; i < analysis->open_count; i++)
        offer(&list, analysis->open[i],
              TIES * rank_of(analysis, seat, analysis->open[i]) + (int)games_rng_below(rng, TIES));
    for (int depth = 0; depth < analysis->empty && analysis->visits < limit; depth++) {
        int value = deepen(analysis, seat, &list, depth, limit);
        *is_lost = value <= -WON && analysis->visits < limit;
        if (value >= WON || *is_lost)
            break;
    }
    return list.cells[0];
}
