/* Without gravity a mark never harms its owner, so few cells matter to a threat. With it, a mark
 * opens the cell above, and every column must be tried. */
#include "games/mnk/bots/threats.h"

/* For a seat that cannot win at once, a cell may start a win in that many moves if its tally has
 * one of these bits: two windows that lack two marks, or for a longer win one that lacks two or
 * three. */
static uint64_t attacking_bits(int moves)
{
    uint64_t count = (1U << MNK_COUNT_BITS) - 1;
    return (moves == 2 ? count - 1 : count | count << MNK_COUNT_BITS)
           << (MNK_WORTH_BITS + MNK_COUNT_BITS);
}

/* Whether the cell may stop the attacker's win in two: by standing in its way, or by a threat. */
static bool may_defend(const mnk_analysis *analysis, games_action cell)
{
    return mnk_lacking(analysis->tallies[0][cell] | analysis->tallies[1][cell], 2) > 0;
}

static bool reply_fails(mnk_analysis *analysis, int attacker, games_action cell, int moves,
                        long limit)
{
    mnk_try(analysis, 1 - attacker, cell);
    bool fails = mnk_forced_win(analysis, attacker, moves, limit) != GAMES_NO_ACTION;
    mnk_take_back(analysis, 1 - attacker, cell);
    return fails;
}

/* The attacker has just moved, and has `moves` more. */
static bool every_reply_fails(mnk_analysis *analysis, int attacker, int moves, long limit)
{
    if (analysis->empty == 0 || mnk_winning_cell(analysis, 1 - attacker) != GAMES_NO_ACTION)
        return false;
    games_action threat = mnk_winning_cell(analysis, attacker);
    if (threat != GAMES_NO_ACTION)
        return reply_fails(analysis, attacker, threat, moves, limit);
    bool tries_all = moves >= analysis->forcing_up_to;
    if (!tries_all &&
        (moves < 2 || mnk_forced_win(analysis, attacker, 2, limit) == GAMES_NO_ACTION))
        return false;
    for (int i = 0; i < analysis->open_count; i++)
        if ((may_defend(analysis, analysis->open[i]) || tries_all) &&
            !reply_fails(analysis, attacker, analysis->open[i], moves, limit))
            return false;
    return true;
}

bool mnk_attack_wins(mnk_analysis *analysis, int seat, games_action cell, int moves, long limit)
{
    if (analysis->visits >= limit)
        return false;
    mnk_try(analysis, seat, cell);
    bool wins = every_reply_fails(analysis, seat, moves - 1, limit);
    mnk_take_back(analysis, seat, cell);
    return wins;
}

games_action mnk_forced_win(mnk_analysis *analysis, int seat, int moves, long limit)
{
    games_action win = mnk_winning_cell(analysis, seat);
    if (win != GAMES_NO_ACTION || moves == 1)
        return win;
    games_action block = mnk_winning_cell(analysis, 1 - seat);
    if (block != GAMES_NO_ACTION)
        return mnk_attack_wins(analysis, seat, block, moves, limit) ? block : GAMES_NO_ACTION;
    if (moves == 2 && !analysis->gravity && mnk_lacking(analysis->totals[seat], 2) < 2)
        return GAMES_NO_ACTION;
    /* Most replies leave a short win, which is far cheaper to find. */
    if (moves > 2 && (win = mnk_forced_win(analysis, seat, 2, limit)) != GAMES_NO_ACTION)
        return win;
    bool tries_all = moves > analysis->forcing_up_to;
    uint64_t bits = attacking_bits(moves);
    for (int i = 0; i < analysis->open_count; i++) {
        games_action cell = analysis->open[i];
        if (((analysis->tallies[seat][cell] & bits) != 0 || tries_all) &&
            mnk_attack_wins(analysis, seat, cell, moves, limit))
            return cell;
    }
    return GAMES_NO_ACTION;
}

games_action mnk_quickest_win(mnk_analysis *analysis, int seat, int most)
{
    games_action win = GAMES_NO_ACTION;
    for (int moves = 1; moves <= most && win == GAMES_NO_ACTION; moves++)
        win = mnk_forced_win(analysis, seat, moves, MNK_NO_LIMIT);
    return win;
}
