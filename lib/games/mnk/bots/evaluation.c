#include "games/mnk/bots/evaluation.h"

#include "games/mnk/bots/chance.h"
#include "games/mnk/bots/proof.h"
#include "games/mnk/bots/search.h"
#include "games/mnk/bots/threats.h"

#include <stdlib.h>

enum {
    MAX_DEPTH = 32,
    SWING = 4000 /* With gravity, a quiet move's score swings by so much from depth to depth. */
};

/* A move that nothing has settled yet. */
typedef struct candidate {
    games_evaluation *move;
    int depth;   /* How many depths have been searched. */
    int latest;  /* The score at the last of them. */
    int score;   /* Its mean with the one before, since a depth favours the seat that moves last. */
    int64_t sum; /* Of that score at each depth. */
} candidate;

static bool is_decisive(int score)
{
    return abs(score) >= MNK_WON;
}

/* False if the limit came first. */
static bool deepen(mnk_analysis *analysis, int seat, candidate *it, long limit)
{
    limit = it->depth == 0 ? MNK_NO_LIMIT : limit;
    int score = mnk_score_move(analysis, seat, it->move->action, it->depth, limit);
    if (analysis->visits >= limit)
        return false;
    it->score = it->depth++ == 0 || is_decisive(score) ? score : (it->latest + score) / 2;
    it->latest = score;
    it->sum += it->score;
    return true;
}

static int best_first(const void *first, const void *second)
{
    const candidate *a = first, *b = second;
    return a->score != b->score ? b->score - a->score : a->move->action - b->move->action;
}

/* Keeps the choice as it stood after each depth, and returns how many there are. */
static int score_choice(mnk_analysis *analysis, int seat, games_evaluation *choice, long budget,
                        candidate stages[MAX_DEPTH])
{
    candidate it = {.move = choice};
    for (long limit = analysis->visits + budget;
         it.depth < MAX_DEPTH && !is_decisive(it.score) && deepen(analysis, seat, &it, limit);)
        stages[it.depth - 1] = it;
    return it.depth;
}

/* Each depth takes the better half of the moves, or at least a few. */
static void score_others(mnk_analysis *analysis, int seat, candidate *others, size_t count,
                         int depths, long budget)
{
    enum { FEW = 8 };
    long limit = analysis->visits + budget;
    for (int depth = 0; depth < depths; depth++) {
        for (candidate *it = others; it < others + count; it++)
            if (!is_decisive(it->score) && !deepen(analysis, seat, it, limit))
                return;
        qsort(others, count, sizeof *others, best_first);
        count = depth > 0 && count > FEW ? (count + FEW) / 2 : count;
    }
}

/* How many moves the seat needs to win by threats if the other passes, or 0. */
static int attack_of(mnk_analysis *analysis, int seat, long budget)
{
    long limit = analysis->visits + budget;
    for (int moves = 1; !analysis->gravity && moves <= MNK_LONGEST_ATTACK; moves++)
        if (mnk_forced_win(analysis, seat, moves, limit) != GAMES_NO_ACTION)
            return moves;
    return 0;
}

/* 1 or -1 if a run of threats wins after the move, and else 0. A quicker win may exist, so it is no
 * proof. Only a seat that has an attack now can have one then. */
static int result_of_threats(mnk_analysis *analysis, int seat, games_action cell,
                             const int attacks[2], long budget)
{
    long limit = analysis->visits + budget;
    for (int moves = MNK_SURE_MOVES + 1; attacks[seat] > 0 && moves <= MNK_LONGEST_ATTACK; moves++)
        if (mnk_attack_wins(analysis, seat, cell, moves, limit))
            return 1;
    if (attacks[1 - seat] == 0)
        return 0;
    mnk_try(analysis, seat, cell);
    games_action win = mnk_quickest_win(analysis, 1 - seat, attacks[1 - seat], MNK_LONGEST_ATTACK,
                                        analysis->visits + budget);
    mnk_take_back(analysis, seat, cell);
    return win != GAMES_NO_ACTION ? -1 : 0;
}

/* Gives its value to each move that has a proof, or a run of threats after it. */
static void settle(mnk_analysis *analysis, games_decision *decision, games_action choice,
                   long budget)
{
    int seat = decision->state->to_move;
    int attacks[2] = {attack_of(analysis, 0, budget / 3), attack_of(analysis, 1, budget / 3)};
    for (size_t i = 0; i < decision->legal_count; i++) {
        games_action cell = decision->legal[i];
        games_evaluation *move = &decision->evaluations[i];
        /* The choice gets as long a look as the other seat's `hard` will give it. */
        long share = budget / 2 / (long)decision->legal_count;
        *move = mnk_prove(analysis, seat, cell,
                          cell == choice && share < budget / 6 ? budget / 6 : share);
        if (!move->proven)
            move->value = result_of_threats(analysis, seat, cell, attacks,
                                            budget / (cell == choice ? 3 : 40));
    }
}

static bool is_settled(const games_evaluation *move)
{
    return move->proven || move->value != 0;
}

/* How far a move is behind the choice at the same depth. A swing would put quiet moves in any
 * order, so the mean of all depths stands unless the last has found more than a swing. */
static int gap_of(const mnk_analysis *analysis, const candidate *choice, const candidate *move)
{
    int last = choice->score - move->score;
    int mean = (int)((choice->sum - move->sum) / move->depth);
    int swing = analysis->gravity ? SWING : 0;
    return mean < last - swing ? last - swing : mean > last + swing ? last + swing : mean;
}

/* Gives the rest their values, by the search. */
static void estimate(mnk_analysis *analysis, games_decision *decision, games_evaluation *choice,
                     long budget)
{
    int seat = decision->state->to_move;
    candidate stages[MAX_DEPTH] = {{0}};
    int depths = MAX_DEPTH;
    bool is_open = !is_settled(choice);
    if (is_open) {
        depths = score_choice(analysis, seat, choice, budget / 2, stages);
        choice->value = mnk_value_of(analysis, stages[depths - 1].score, 0);
        is_open = !is_decisive(stages[depths - 1].score);
    }
    candidate others[MNK_MAX_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < decision->legal_count; i++)
        if (&decision->evaluations[i] != choice && !is_settled(&decision->evaluations[i]))
            others[count++] = (candidate){.move = &decision->evaluations[i]};
    score_others(analysis, seat, others, count, depths, budget);
    for (const candidate *it = others; it < others + count; it++) {
        it->move->value = is_open && !is_decisive(it->score)
                              ? mnk_value_of(analysis, stages[depths - 1].score,
                                             gap_of(analysis, &stages[it->depth - 1], it))
                              : mnk_value_of(analysis, it->score, 0);
    }
}

void mnk_evaluate(mnk_analysis *analysis, games_decision *decision, const mnk_ballot *solved,
                  games_action choice, long budget)
{
    games_evaluation *moves = decision->evaluations, *best = moves;
    while (best->action != choice)
        best++;
    settle(analysis, decision, choice, budget);
    estimate(analysis, decision, best, budget);
    mnk_ballot_report(solved);
    /* No move may outrank the choice, even by a proof that choosing did not reach. */
    for (games_evaluation *move = moves; move < moves + decision->legal_count; move++)
        if (move->value > best->value)
            *move = (games_evaluation){move->action, .value = best->value};
}
