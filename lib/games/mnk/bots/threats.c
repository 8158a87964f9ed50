/* Without gravity a mark never harms its owner, so few cells matter to a threat. With it, a mark
 * opens the cell above, and every column must be tried. */
#include "games/mnk/bots/threats.h"

/* Whether the cell may start a win in that many moves, for a seat that cannot win at once. */
static bool may_attack(const mnk_sight *sight, int seat, games_action cell, int moves)
{
    uint64_t tally = sight->tallies[seat][cell];
    if (sight->gravity)
        return true;
    return moves == 2 ? mnk_lacking(tally, 2) >= 2
                      : mnk_lacking(tally, 2) + mnk_lacking(tally, 3) > 0;
}

/* Whether the cell may stop the attacker's win in two: by standing in its way, or by a threat. */
static bool may_defend(const mnk_sight *sight, games_action cell)
{
    return sight->gravity || mnk_lacking(sight->tallies[0][cell] | sight->tallies[1][cell], 2) > 0;
}

static bool reply_fails(mnk_sight *sight, int attacker, games_action cell, int moves, long limit)
{
    mnk_try(sight, 1 - attacker, cell);
    bool fails = mnk_forced_win(sight, attacker, moves, limit) != GAMES_NO_ACTION;
    mnk_take_back(sight, 1 - attacker, cell);
    return fails;
}

/* The attacker has just moved, and has `moves` more. */
static bool every_reply_fails(mnk_sight *sight, int attacker, int moves, long limit)
{
    if (sight->empty == 0 || mnk_winning_cell(sight, 1 - attacker) != GAMES_NO_ACTION)
        return false;
    games_action threat = mnk_winning_cell(sight, attacker);
    if (threat != GAMES_NO_ACTION)
        return reply_fails(sight, attacker, threat, moves, limit);
    if (!sight->gravity &&
        (moves < 2 || mnk_forced_win(sight, attacker, 2, limit) == GAMES_NO_ACTION))
        return false;
    for (int i = 0; i < sight->open_count; i++)
        if (may_defend(sight, sight->open[i]) &&
            !reply_fails(sight, attacker, sight->open[i], moves, limit))
            return false;
    return true;
}

static bool attack_wins(mnk_sight *sight, int seat, games_action cell, int moves, long limit)
{
    if (sight->visits >= limit)
        return false;
    mnk_try(sight, seat, cell);
    bool wins = every_reply_fails(sight, seat, moves - 1, limit);
    mnk_take_back(sight, seat, cell);
    return wins;
}

games_action mnk_forced_win(mnk_sight *sight, int seat, int moves, long limit)
{
    games_action win = mnk_winning_cell(sight, seat);
    if (win != GAMES_NO_ACTION || moves == 1)
        return win;
    games_action block = mnk_winning_cell(sight, 1 - seat);
    if (block != GAMES_NO_ACTION)
        return attack_wins(sight, seat, block, moves, limit) ? block : GAMES_NO_ACTION;
    if (moves == 2 && !sight->gravity && mnk_lacking(sight->totals[seat], 2) < 2)
        return GAMES_NO_ACTION;
    /* Most replies leave a short win, which is far cheaper to find. */
    if (moves > 2 && (win = mnk_forced_win(sight, seat, 2, limit)) != GAMES_NO_ACTION)
        return win;
    for (int i = 0; i < sight->open_count; i++) {
        games_action cell = sight->open[i];
        if (may_attack(sight, seat, cell, moves) && attack_wins(sight, seat, cell, moves, limit))
            return cell;
    }
    return GAMES_NO_ACTION;
}
