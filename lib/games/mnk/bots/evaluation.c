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

/* The position, and the search that scores its moves. */
typedef struct scorer {
    mnk_analysis *analysis;
    mnk_engine *engine; /* Or NULL. */
    int seat;
} scorer;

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

static long visits_of(const scorer *by)
{
    return by->engine != NULL ? by->engine->grid.visits : by->analysis->visits;
}

/* Both searches then give a forced win the same score. */
static int from_engine(int score)
{
    return score >= MNK_FORCED ? MNK_WON : score <= -MNK_FORCED ? -MNK_WON : score;
}

static int score_move(const scorer *by, games_action move, int depth, long limit)
{
    return by->engine != NULL
               ? from_engine(mnk_engine_score(by->engine, by->seat, move, depth, limit))
               : mnk_score_move(by->analysis, by->seat, move, depth, limit);
}

/* False if the limit came first. */
static bool deepen(const scorer *by, candidate *it, long limit)
{
    limit = it->depth == 0 ? MNK_NO_LIMIT : limit;
    int score = score_move(by, it->move->action, it->depth, limit);
    if (visits_of(by) >= limit)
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

/* Keeps the choice as it stood after each depth, and returns how many there are. The engine's own
 * verdict stands at every depth: a longer look might only spoil a choice that cannot change. */
static int score_choice(const scorer *by, games_evaluation *choice, long budget,
                        candidate stages[MAX_DEPTH])
{
    if (by->engine != NULL && by->engine->has_chosen) {
        for (int depth = 0; depth < MAX_DEPTH; depth++)
            stages[depth].score = from_engine(by->engine->score);
        return MAX_DEPTH;
    }
    candidate it = {.move = choice};
    for (long limit = visits_of(by) + budget;
         it.depth < MAX_DEPTH && !is_decisive(it.score) && deepen(by, &it, limit);)
        stages[it.depth - 1] = it;
    return it.depth;
}

/* Each depth takes the better half of the moves, or at least a few. */
static void score_others(const scorer *by, candidate *others, size_t count, int depths, long budget)
{
    enum { FEW = 8 };
    long limit = visits_of(by) + budget;
    for (int depth = 0; depth < depths; depth++) {
        for (candidate *it = others; it < others + count; it++)
            if (!is_decisive(it->score) && !deepen(by, it, limit))
                return;
        qsort(others, count, sizeof *others, best_first);
        count = depth > 0 && count > FEW ? (count + FEW) / 2 : count;
    }
}

static void prove_each(const scorer *by, games_decision *decision, games_action choice, long budget)
{
    long share = budget / 2 / (long)decision->legal_count;
    for (size_t i = 0; i < decision->legal_count; i++) {
        games_action cell = decision->legal[i];
        decision->evaluations[i] =
            mnk_prove(by->analysis, by->seat, cell,
                      cell == choice && share < budget / 6 ? budget / 6 : share);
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
    if (!analysis->gravity)
        return last;
    int mean = (int)((choice->sum - move->sum) / move->depth);
    return mean < last - SWING ? last - SWING : mean > last + SWING ? last + SWING : mean;
}

/* Gives the rest their values, by the search. */
static void estimate(const scorer *by, games_decision *decision, games_evaluation *choice,
                     long budget)
{
    const mnk_analysis *analysis = by->analysis;
    candidate stages[MAX_DEPTH] = {{0}};
    int depths = MAX_DEPTH;
    bool is_open = !is_settled(choice);
    if (is_open) {
        depths = score_choice(by, choice, budget / 2, stages);
        choice->value = mnk_value_of(analysis, stages[depths - 1].score, 0);
        is_open = !is_decisive(stages[depths - 1].score);
    }
    candidate others[MNK_MAX_CELLS];
    size_t count = 0;
    for (size_t i = 0; i < decision->legal_count; i++)
        if (&decision->evaluations[i] != choice && !is_settled(&decision->evaluations[i]))
            others[count++] = (candidate){.move = &decision->evaluations[i]};
    score_others(by, others, count, depths, budget);
    for (const candidate *it = others; it < others + count; it++) {
        it->move->value = is_open && !is_decisive(it->score)
                              ? mnk_value_of(analysis, stages[depths - 1].score,
                                             gap_of(analysis, &stages[it->depth - 1], it))
                              : mnk_value_of(analysis, it->score, 0);
    }
}

/* A proof can find the choice lost where choosing did not. A loss would then be claimed of every
 * move, so unless that is known of each, the proof is dropped. */
static void doubt_loss(const scorer *by, const games_decision *decision, games_evaluation *choice)
{
    for (size_t i = 0; choice->value == -1 && i < decision->legal_count; i++)
        if (decision->evaluations[i].value > -1)
            *choice = (games_evaluation){choice->action,
                                         .value = mnk_value_of(by->analysis, 1 - MNK_WON, 0)};
}

void mnk_evaluate(mnk_analysis *analysis, mnk_engine *engine, games_decision *decision,
                  const mnk_ballot *solved, mnk_choice choice, long budget)
{
    games_evaluation *moves = decision->evaluations, *best = moves;
    while (best->action != choice.move)
        best++;
    const scorer by = {analysis, engine, decision->state->to_move};
    prove_each(&by, decision, choice.move, budget);
    estimate(&by, decision, best, budget);
    if (!choice.is_lost)
        doubt_loss(&by, decision, best);
    mnk_ballot_report(solved);
    /* No move may outrank the choice, even by a proof that choosing did not reach. */
    for (games_evaluation *move = moves; move < moves + decision->legal_count; move++)
        if (move->value > best->value)
            *move = (games_evaluation){move->action, .value = best->value};
}
