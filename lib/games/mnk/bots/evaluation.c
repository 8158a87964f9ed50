#include "games/mnk/bots/evaluation.h"

#include "games/mnk/bots/proof.h"
#include "games/mnk/bots/search.h"
#include "games/mnk/bots/threats.h"

#include <stdlib.h>

/* The score that gives a chance of 75%, without gravity and with it. */
static const double scales[2] = {8000, 30000};

/* Short of a proof or a forced win, no value is surer than this. */
static const double surest = 0.98;

enum { MAX_DEPTH = 32 };

/* A move that nothing has settled yet. */
typedef struct candidate {
    games_evaluation *move;
    int depth;  /* How many depths have been searched. */
    int latest; /* The score at the last of them. */
    int score;  /* Its mean with the one before, since a depth favours the seat that moves last. */
} candidate;

static bool is_decisive(int score)
{
    return abs(score) >= MNK_WON;
}

static double value_of(const mnk_analysis *analysis, int score)
{
    if (analysis->gravity && is_decisive(score))
        return score > 0 ? 1 : -1;
    return surest * score / (abs(score) + scales[analysis->gravity]);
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
    return true;
}

static int best_first(const void *first, const void *second)
{
    const candidate *a = first, *b = second;
    return a->score != b->score ? b->score - a->score : a->move->action - b->move->action;
}

/* Fills the choice's score at each depth, and returns how many there are. */
static int score_choice(mnk_analysis *analysis, int seat, games_evaluation *choice, long budget,
                        int scores[MAX_DEPTH])
{
    candidate it = {.move = choice};
    for (long limit = analysis->visits + budget;
         it.depth < MAX_DEPTH && !is_decisive(it.score) && deepen(analysis, seat, &it, limit);)
        scores[it.depth - 1] = it.score;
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

static bool is_settled(const games_evaluation *move)
{
    return move->proven || move->value != 0;
}

void mnk_evaluate(mnk_analysis *analysis, games_decision *decision, games_action choice,
                  long budget)
{
    int seat = decision->state->to_move;
    int attacks[2] = {attack_of(analysis, 0, budget / 3), attack_of(analysis, 1, budget / 3)};
    games_evaluation *moves = decision->evaluations, *best = moves;
    candidate others[MNK_MAX_CELLS];
    size_t count = 0;
    for (games_evaluation *move = moves; move < moves + decision->legal_count; move++) {
        bool is_choice = move->action == choice;
        long share = budget / 2 / (long)decision->legal_count;
        *move = mnk_prove(analysis, seat, move->action,
                          is_choice && !analysis->gravity ? budget / 6 : share);
        if (!move->proven)
            move->value = result_of_threats(analysis, seat, move->action, attacks,
                                            budget / (is_choice ? 3 : 40));
        if (is_choice)
            best = move;
        else if (!is_settled(move))
            others[count++] = (candidate){.move = move};
    }

    int scores[MAX_DEPTH] = {0};
    int depths = MAX_DEPTH;
    bool is_open = !is_settled(best);
    if (is_open) {
        depths = score_choice(analysis, seat, best, budget / 2, scores);
        best->value = value_of(analysis, scores[depths - 1]);
        is_open = !is_decisive(scores[depths - 1]);
    }
    score_others(analysis, seat, others, count, depths, budget);
    /* Scores compare only at one depth, so a move stays as far behind the choice as it was there.
     */
    for (const candidate *it = others; it < others + count; it++) {
        int drift =
            is_open && !is_decisive(it->score) ? scores[depths - 1] - scores[it->depth - 1] : 0;
        it->move->value = value_of(analysis, it->score + drift);
    }
    /* No proof may outrank the choice. */
    for (games_evaluation *move = moves; move < moves + decision->legal_count; move++)
        if (move->value > best->value)
            *move = (games_evaluation){move->action, .value = best->value};
}
