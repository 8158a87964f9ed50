/* Tic-tac-toe's bots. A position is two sets of cells: the mover's and the other seat's. */
#include "games/ttt/ops.h"

#include "base/best.h"
#include "games/ttt/rules.h"
#include "marks/words.h"

/* 9!, so that every average over a careless opponent's moves is a whole number. */
enum { CERTAIN = 362880, POSITIONS = 19683, CENTRE = 4 };

typedef struct verdict {
    bool known;
    int8_t result;       /* For the mover, with best play: 1, 0 or -1. */
    int8_t length;       /* The moves left, if the winner hurries and the loser delays. */
    int8_t mistakes;     /* How many of the mover's moves give a worse result. */
    int32_t if_careful;  /* The mover's mean score if it plays as `hard` against random moves. */
    int32_t if_careless; /* The other seat's mean score if it is the one that plays as `hard`. */
} verdict;

/* The bits of a set, read as digits in base 3. */
static size_t in_base_three(unsigned cells)
{
    static const size_t rows[] = {0, 1, 3, 4, 9, 10, 12, 13};
    return rows[cells & 7] + 27 * (rows[cells >> 3 & 7] + 27 * rows[cells >> 6]);
}

static size_t index_of(unsigned mover, unsigned other)
{
    return in_base_three(mover) + 2 * in_base_three(other);
}

/* Ranks by the result and its speed, then by how many replies are mistakes, then by later ones. */
static int64_t worth_of_leaving(const verdict *next)
{
    int result = -next->result * (TTT_CELLS - next->length);
    return (int64_t)(16 * result + next->mistakes) * 4 * CERTAIN + next->if_careless;
}

static const verdict *solve(verdict *table, unsigned mover, unsigned other)
{
    verdict *here = &table[index_of(mover, other)];
    if (here->known)
        return here;
    unsigned empty = TTT_ALL_CELLS & ~(mover | other);
    if (ttt_has_line(other) || empty == 0) {
        int8_t result = ttt_has_line(other) ? -1 : 0;
        *here = (verdict){true, result, 0, 0, result * CERTAIN, -result * CERTAIN};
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
    *here = (verdict){true,
                      (int8_t)-best->result,
                      (int8_t)(best->length + 1),
                      (int8_t)(moves - with_result[1 - best->result]),
                      best->if_careless,
                      total / moves};
    return here;
}

static int64_t hard_worth(games_decision *decision, unsigned mover, unsigned other, size_t index)
{
    games_action cell = decision->legal[index];
    const verdict *next = solve(decision->scratch, other, mover | 1U << cell);
    if (decision->evaluations != NULL)
        decision->evaluations[index] =
            (games_evaluation){cell, true, -next->result, next->length + 1};
    return worth_of_leaving(next);
}

/* It wins, blocks, or takes the centre, then a corner. It does not see a fork coming. */
static int64_t normal_worth(games_decision *decision, unsigned mover, unsigned other, size_t index)
{
    games_action cell = decision->legal[index];
    if (ttt_has_line(mover | 1U << cell))
        return 4;
    if (ttt_has_line(other | 1U << cell))
        return 3;
    bool corner = cell % 2 == 0;
    return cell == CENTRE ? 2 : corner;
}

static games_status choose(games_decision *decision,
                           int64_t (*worth)(games_decision *, unsigned, unsigned, size_t),
                           games_action *action)
{
    const ttt_board *board = (const ttt_board *)decision->state;
    unsigned mover = board->marks[board->base.to_move];
    unsigned other = board->marks[1 - board->base.to_move];
    games_best best = {0};
    for (size_t i = 0; i < decision->legal_count; i++)
        games_best_offer(&best, decision->legal[i], worth(decision, mover, other, i),
                         &decision->rng);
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

/* How many empty cells would give these marks a line. */
static int threats_of(unsigned marks, unsigned empty)
{
    int count = 0;
    for (; empty != 0; empty &= empty - 1)
        count += ttt_has_line(marks | 1U << games_lowest_bit(empty));
    return count;
}

static void give_reason(games_decision *decision, const games_teller *teller,
                        const games_evaluation *move, games_writer *out)
{
    const ttt_board *board = (const ttt_board *)decision->state;
    unsigned cell = 1U << move->action;
    unsigned mover = board->marks[board->base.to_move] | cell;
    unsigned other = board->marks[1 - board->base.to_move];
    unsigned empty = ttt_empty_cells(board) & ~cell;
    if (!ttt_has_line(mover) && threats_of(other, empty) == 0)
        games_marks_say_reason(teller, ttt_has_line(other | cell), threats_of(mover, empty), out);
}

const games_strategy ttt_strategy = {.normal = choose_normal,
                                     .hard = choose_hard,
                                     .scratch_size = POSITIONS * sizeof(verdict),
                                     .evaluates = true,
                                     .reason = give_reason,
                                     .perfect = choose_hard};
