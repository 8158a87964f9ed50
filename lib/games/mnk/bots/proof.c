/* Each length is ruled out in turn, among all cells, so the first win found is the shortest. */
#include "games/mnk/bots/proof.h"

#include "games/mnk/bots/threats.h"

/* Whether the game is won within `length` moves, from 2: by the seat if that is odd, and else by
 * the other. */
static bool is_won(mnk_analysis *analysis, int seat, games_action cell, int length, long limit)
{
    if (length % 2 != 0)
        return mnk_attack_wins(analysis, seat, cell, (length + 1) / 2, limit);
    mnk_try(analysis, seat, cell);
    bool loses = mnk_forced_win(analysis, 1 - seat, length / 2, limit) != GAMES_NO_ACTION;
    mnk_take_back(analysis, seat, cell);
    return loses;
}

/* Threats come first, since they find most wins far sooner. */
static bool is_won_in_any_way(mnk_analysis *analysis, int seat, games_action cell, int length,
                              long limit)
{
    bool won = is_won(analysis, seat, cell, length, limit);
    int usual = analysis->forcing_up_to;
    if (!won && length > 2 * MNK_SURE_MOVES && usual > 0) {
        analysis->forcing_up_to = MNK_SURE_MOVES;
        won = is_won(analysis, seat, cell, length, limit);
        analysis->forcing_up_to = usual;
    }
    return won;
}

games_evaluation mnk_prove(mnk_analysis *analysis, int seat, games_action cell, long budget)
{
    if (mnk_completes(analysis, seat, cell))
        return (games_evaluation){cell, true, 1, 1};
    long limit = MNK_NO_LIMIT;
    for (int length = 2; length <= analysis->empty; length++) {
        if (length == 2 * MNK_SURE_MOVES + 1 && analysis->empty > MNK_SURE_CELLS)
            limit = analysis->visits + budget;
        int winner = length % 2 != 0 ? seat : 1 - seat;
        if (mnk_worth(analysis->totals[winner]) > 0 &&
            is_won_in_any_way(analysis, seat, cell, length, limit))
            return (games_evaluation){cell, true, winner == seat ? 1 : -1, length};
        if (analysis->visits >= limit)
            return (games_evaluation){.action = cell};
    }
    return (games_evaluation){cell, true, 0, analysis->empty};
}
