/* The bots of the m,n,k game. */
#include "bots/strategy.h"

#include "games/mnk/bots/search.h"
#include "games/mnk/bots/threats.h"

enum {
    USUAL_BUDGET = 60000,
    RACK_BUDGET = 200000, /* With gravity and few empty cells, a mark is quicker to try. */
    RACK_CELLS = 64,
    SURE_MOVES = 3, /* `hard` finds a win in so many moves, whatever its budget, */
    SURE_CELLS = 9, /* and searches so many empty cells to the end. */
    LONGEST_ATTACK = 8
};

/* The shortest win, if one takes from `least` to `most` moves. */
static games_action quickest_win(mnk_sight *sight, int seat, int least, int most, long limit)
{
    games_action win = GAMES_NO_ACTION;
    for (int moves = least; moves <= most && win == GAMES_NO_ACTION; moves++)
        win = mnk_forced_win(sight, seat, moves, limit);
    return win;
}

static games_action win_or_block(mnk_sight *sight, int seat, int moves)
{
    games_action win = quickest_win(sight, seat, 1, moves, MNK_NO_LIMIT);
    return win != GAMES_NO_ACTION ? win : mnk_winning_cell(sight, 1 - seat);
}

/* 2 if the move leaves the other seat no win in two moves, 1 if none in one, and else 0. A threat
 * only puts an open three off, so it is judged as the board stands once it is blocked. */
static int safety_of(mnk_sight *sight, int seat, games_action cell)
{
    int other = 1 - seat;
    int safety = 0;
    mnk_try(sight, seat, cell);
    if (mnk_winning_cell(sight, other) == GAMES_NO_ACTION) {
        games_action block = mnk_winning_cell(sight, seat);
        if (block != GAMES_NO_ACTION)
            mnk_try(sight, other, block);
        safety = mnk_forced_win(sight, other, 2, MNK_NO_LIMIT) == GAMES_NO_ACTION ? 2 : 1;
        if (block != GAMES_NO_ACTION)
            mnk_take_back(sight, other, block);
    }
    mnk_take_back(sight, seat, cell);
    return safety;
}

/* It sees wins in two moves, its own and the other's. Beyond that it goes by a blurred look. */
static games_status choose_normal(games_decision *decision, games_action *action)
{
    enum { BLUR = 48, SHARP = 16, SAFETY_SHIFT = 40, SAFEST = 2 };
    mnk_sight *sight = decision->scratch;
    int seat = (int)decision->state->to_move;
    mnk_look(sight, (const mnk_board *)decision->state);
    if ((*action = win_or_block(sight, seat, 2)) != GAMES_NO_ACTION)
        return GAMES_OK;
    games_best best = {0};
    for (size_t i = 0; i < decision->legal_count; i++) {
        games_action cell = decision->legal[i];
        int64_t look = (int64_t)mnk_promise(sight, seat, cell) *
                       (SHARP + games_rng_below(&decision->rng, BLUR));
        if (((int64_t)SAFEST << SAFETY_SHIFT) + look >= best.worth)
            games_best_offer(&best, cell,
                             ((int64_t)safety_of(sight, seat, cell) << SAFETY_SHIFT) + look,
                             &decision->rng);
    }
    *action = best.action;
    return GAMES_OK;
}

static games_status choose_hard(games_decision *decision, games_action *action)
{
    mnk_sight *sight = decision->scratch;
    int seat = (int)decision->state->to_move;
    mnk_look(sight, (const mnk_board *)decision->state);
    long usual = sight->gravity && sight->empty <= RACK_CELLS ? RACK_BUDGET : USUAL_BUDGET;
    long budget = decision->simulations > 0 ? decision->simulations : usual;
    *action = win_or_block(sight, seat, SURE_MOVES);
    if (*action == GAMES_NO_ACTION && !sight->gravity)
        *action = quickest_win(sight, seat, SURE_MOVES + 1, LONGEST_ATTACK, budget / 3);
    if (*action == GAMES_NO_ACTION)
        *action = mnk_search(sight, seat, sight->empty <= SURE_CELLS ? MNK_NO_LIMIT : budget,
                             &decision->rng);
    return GAMES_OK;
}

const games_strategy mnk_strategy = {
    .normal = choose_normal, .hard = choose_hard, .scratch_size = sizeof(mnk_sight)};
