/* Tic-tac-toe's bots. A position is two sets of cells: the mover's and the other seat's. */
#include "games/ttt/ops.h"

#include "base/best.h"
#include "games/ttt/rules.h"

/* 9!, so that every average over a careless opponent's moves is a whole number. */
enum { CERTAIN = 362880, POSITIONS = 19683, CENTRE = 4 };

typedef struct verdict {
    bool known;
    int8_t result;       /* For the mover, with best play: 1, 0 or -1. */
    int8_t mistakes;     /* How many of the mover's moves give a worse result. */
    int32_t if_careful;  /* The mover's mean score if it plays as `hard` against random moves. */
    int32_t if_careless; /* The other seat's mean score if it is the one that plays as `hard`. */
} verdict;

static size_t index_of(unsigned mover, unsigned other)
{
    size_t index = 0;
    for (int cell = 0; cell < TTT_CELLS; cell++)
        index = 3 * index + (mover >> cell & 1) + 2 * (size_t)(other >> cell & 1);
    return index;
}

/* Ranks by the result, then by how many replies are mistakes, then by later mistakes. */
static int64_t worth_of_leaving(const verdict *next)
{
    return (int64_t)(16 * -next->result + next->mistakes) * 4 * CERTAIN + next->if_careless;
}

static const verdict *solve(verdict *table, unsigned mover, unsigned other)
{
    verdict *here = &table[index_of(mover, other)];
    if (here->known)
        return here;
    unsigned empty = TTT_ALL_CELLS & ~(mover | other);
    if (ttt_has_line(other) || empty == 0) {
        int8_t result = ttt_has_line(other) ? -1 : 0;
        *here = (verdict){true, result, 0, result * CERTAIN, -result * CERTAIN};
        return here;
    }
    const verdict *best = NULL;
    int with_result[3] = {0};
    int32_t total = 0;
    for (unsigned left = empty; left != 0; left &= left - 1) {
        const verdict *next = solve(table, other, mover | 1U << games_lowest_bit(left));
        with_result[1 - next->result]++;
        total += next->if_careful;
        if (best == NULL || worth_of_leaving(next) > worth_of_leaving(best))
            best = next;
    }
    int moves = games_count_bits(empty);
    *here = (verdict){true, (int8_t)-best->result, (int8_t)(moves - with_result[1 - best->result]),
                      best->if_careless, total / moves};
    return here;
}

static int64_t hard_worth(games_decision *decision, unsigned mover, unsigned other, int cell)
{
    mover |= 1U << cell;
    return ttt_has_line(mover) ? INT64_MAX
                               : worth_of_leaving(solve(decision->scratch, other, mover));
}

/* It wins, blocks, or takes the centre, then a corner. It does not see a fork coming. */
static int64_t normal_worth(games_decision *decision, unsigned mover, unsigned other, int cell)
{
    (void)decision;
    if (ttt_has_line(mover | 1U << cell))
        return 4;
    if (ttt_has_line(other | 1U << cell))
        return 3;
    bool corner = cell % 2 == 0;
    return cell == CENTRE ? 2 : corner;
}

static games_status choose(games_decision *decision,
                           int64_t (*worth)(games_decision *, unsigned, unsigned, int),
                           games_action *action)
{
    const ttt_board *board = (const ttt_board *)decision->state;
    unsigned mover = board->marks[board->base.to_move];
    unsigned other = board->marks[1 - board->base.to_move];
    games_best best = {0};
    for (size_t i = 0; i < decision->legal_count; i++)
        games_best_offer(&best, decision->legal[i],
                         worth(decision, mover, other, decision->legal[i]), &decision->rng);
    *action = best.action;
    return GAMES_OK;
}

static games_status choose_normal(games_decision *decision, games_action *action)
{
    return choose(decision, normal_worth, action);
}

static games_status choose_hard(games_decision *decision, games_action *action)
{
    return choose(decision, hard_worth, action);
}

const games_strategy ttt_strategy = {
    .normal = choose_normal, .hard = choose_hard, .scratch_size = POSITIONS * sizeof(verdict)};
