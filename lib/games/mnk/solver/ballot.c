#include "games/mnk/solver/ballot.h"

#include "base/rng.h"

#include <stdlib.h>

static const mnk_board *board_of(const mnk_ballot *ballot)
{
    return (const mnk_board *)ballot->decision->state;
}

static int distance_of(const mnk_shape *shape, uint64_t move)
{
    int choice = 0;
    while ((shape->choices[choice] & move) == 0)
        choice++;
    return shape->distances[choice];
}

void mnk_ballot_open(mnk_ballot *ballot, mnk_solver *solver, games_decision *decision,
                     games_action favourite)
{
    enum { TIES = 1024 };
    *ballot = (mnk_ballot){solver, decision, mnk_position_of((const mnk_board *)decision->state),
                           .count = decision->legal_count};
    int places[MNK_MAX_CHOICES];
    for (size_t i = 0, at; i < ballot->count; i++) {
        uint64_t move = mnk_bit_of(board_of(ballot), decision->legal[i]);
        int place = decision->legal[i] == favourite
                        ? -1
                        : TIES * distance_of(&solver->search.shape, move) +
                              (int)games_rng_below(&decision->rng, TIES);
        for (at = i; at > 0 && places[at - 1] > place; at--) {
            places[at] = places[at - 1];
            ballot->moves[at] = ballot->moves[at - 1];
        }
        places[at] = place;
        ballot->moves[at] =
            (mnk_candidate){i, move, mnk_first_bounds(solver, ballot->position, move)};
    }
}

static int sign_of(int score)
{
    return (score > 0) - (score < 0);
}

static bool has_result(mnk_bounds bounds)
{
    return sign_of(bounds.least) == sign_of(bounds.most);
}

static bool has_score(mnk_bounds bounds)
{
    return bounds.least == bounds.most;
}

static mnk_bounds best_of(const mnk_candidate *moves, size_t count)
{
    mnk_bounds best = moves->bounds;
    for (const mnk_candidate *it = moves + 1; it < moves + count; it++) {
        best.least = it->bounds.least > best.least ? it->bounds.least : best.least;
        best.most = it->bounds.most > best.most ? it->bounds.most : best.most;
    }
    return best;
}

/* Tests the moves in turn, up to the first that reaches the target. */
static void seek(mnk_ballot *ballot, mnk_candidate *moves, size_t count, int target)
{
    for (mnk_candidate *it = moves; it < moves + count; it++) {
        mnk_test_move(ballot->solver, ballot->position, it->move, target, &it->bounds);
        if (it->bounds.least >= target)
            return;
    }
}

static void narrow(mnk_ballot *ballot, mnk_candidate *moves, size_t count,
                   bool (*is_enough)(mnk_bounds))
{
    while (!is_enough(best_of(moves, count)) && !mnk_has_given_up(&ballot->solver->search))
        seek(ballot, moves, count, mnk_next_target(best_of(moves, count)));
}

void mnk_find_best_result(mnk_ballot *ballot)
{
    narrow(ballot, ballot->moves, ballot->count, has_result);
}

/* The last test makes the winner the same, however much the table knew. */
void mnk_find_best_score(mnk_ballot *ballot)
{
    narrow(ballot, ballot->moves, ballot->count, has_score);
    seek(ballot, ballot->moves, ballot->count, best_of(ballot->moves, ballot->count).least);
}

void mnk_find_every_result(mnk_ballot *ballot)
{
    for (size_t i = 0; i < ballot->count; i++)
        narrow(ballot, &ballot->moves[i], 1, has_result);
}

void mnk_find_every_score(mnk_ballot *ballot)
{
    for (size_t i = 0; i < ballot->count; i++)
        narrow(ballot, &ballot->moves[i], 1, has_score);
}

/* By the results that are left open, then by the quickest sure win or the slowest possible loss. */
static int worth_of(mnk_bounds bounds)
{
    int length = bounds.least > 0 ? bounds.least : bounds.most < 0 ? bounds.most : 0;
    return (sign_of(bounds.least) + sign_of(bounds.most)) * 2 * MNK_WIDEST + length;
}

games_action mnk_ballot_winner(const mnk_ballot *ballot)
{
    const mnk_candidate *best = ballot->moves;
    for (const mnk_candidate *it = best + 1; it < ballot->moves + ballot->count; it++)
        best = worth_of(it->bounds) > worth_of(best->bounds) ? it : best;
    return ballot->decision->legal[best->index];
}

static int length_of(const mnk_board *board, int score)
{
    int empty = board->width * board->height - (int)board->base.moves;
    int winners_moves = (score > 0 ? empty + 1 : empty) / 2 - abs(score) + 1;
    return score == 0 ? empty : 2 * winners_moves - (score > 0);
}

void mnk_ballot_report(const mnk_ballot *ballot)
{
    for (const mnk_candidate *it = ballot->moves; it < ballot->moves + ballot->count; it++) {
        games_evaluation *move = &ballot->decision->evaluations[it->index];
        double least = sign_of(it->bounds.least), most = sign_of(it->bounds.most);
        move->value = move->value < least ? least : move->value > most ? most : move->value;
        if (has_score(it->bounds)) {
            move->proven = true;
            move->ends_in = length_of(board_of(ballot), it->bounds.least);
        }
    }
}
