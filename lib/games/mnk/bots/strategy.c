/* The bots of the m,n,k game. */
#include "games/mnk/ops.h"

#include "base/best.h"
#include "games/mnk/bots/evaluation.h"
#include "games/mnk/bots/search.h"
#include "games/mnk/bots/threats.h"
#include "games/mnk/solver/choosers.h"
#include "marks/words.h"

enum {
    OPEN_BUDGET = 40000,
    GRAVITY_BUDGET = 60000,
    SMALL_GRAVITY_BUDGET = 200000, /* With few empty cells, a mark is quicker to try. */
    SMALL_GRAVITY_CELLS = 64
};

typedef struct scratch {
    mnk_analysis analysis;
    mnk_solver solver;
    mnk_engine *engine; /* NULL until a decision needs it. */
} scratch;

static mnk_analysis *analysis_for(const games_decision *decision)
{
    mnk_analysis *analysis = &((scratch *)decision->scratch)->analysis;
    mnk_analyse(analysis, (const mnk_board *)decision->state);
    return analysis;
}

static games_action win_or_block(mnk_analysis *analysis, int seat, int moves)
{
    games_action win = mnk_quickest_win(analysis, seat, moves);
    return win != GAMES_NO_ACTION ? win : mnk_winning_cell(analysis, 1 - seat);
}

/* 2 if the move leaves the other seat no win in two moves, 1 if none in one, and else 0. A threat
 * only delays the other seat's attack, so it is judged after the forced block. */
static int safety_of(mnk_analysis *analysis, int seat, games_action cell)
{
    int other = 1 - seat;
    int safety = 0;
    mnk_try(analysis, seat, cell);
    if (mnk_winning_cell(analysis, other) == GAMES_NO_ACTION) {
        games_action block = mnk_winning_cell(analysis, seat);
        if (block != GAMES_NO_ACTION)
            mnk_try(analysis, other, block);
        safety = mnk_forced_win(analysis, other, 2, MNK_NO_LIMIT) == GAMES_NO_ACTION ? 2 : 1;
        if (block != GAMES_NO_ACTION)
            mnk_take_back(analysis, other, block);
    }
    mnk_take_back(analysis, seat, cell);
    return safety;
}

/* It sees wins in two moves, its own and the other's. Otherwise it takes the best move value, with
 * random noise. */
static games_status choose_normal(games_decision *decision, games_action *action)
{
    enum { NOISE = 48, BASE = 16, SAFETY_SHIFT = 40, SAFEST = 2 };
    mnk_analysis *analysis = analysis_for(decision);
    int seat = decision->state->to_move;
    if ((*action = win_or_block(analysis, seat, 2)) != GAMES_NO_ACTION)
        return GAMES_OK;
    games_best best = {0};
    for (size_t i = 0; i < decision->legal_count; i++) {
        games_action cell = decision->legal[i];
        int64_t noisy_value = (int64_t)mnk_move_value(analysis, seat, cell) *
                              (BASE + games_rng_below(&decision->rng, NOISE));
        if (((int64_t)SAFEST << SAFETY_SHIFT) + noisy_value >= best.worth)
            games_best_offer(&best, cell,
                             ((int64_t)safety_of(analysis, seat, cell) << SAFETY_SHIFT) +
                                 noisy_value,
                             &decision->rng);
    }
    *action = best.action;
    return GAMES_OK;
}

static long usual_budget(const mnk_analysis *analysis)
{
    if (analysis->gravity)
        return analysis->empty <= SMALL_GRAVITY_CELLS ? SMALL_GRAVITY_BUDGET : GRAVITY_BUDGET;
    /* Beyond five in a row, a mark changes more cells, and each is slower to change. */
    int line = analysis->line > 5 ? analysis->line : 5;
    return (long)OPEN_BUDGET * 5 * 5 / line / line;
}

/* Keeps a move that `action` already holds, and then sets the engine only for an evaluation. */
static games_status search_learnt(games_decision *decision, long budget, games_action *action,
                                  bool *is_lost)
{
    if (*action != GAMES_NO_ACTION && decision->evaluations == NULL)
        return GAMES_OK;
    scratch *kept = decision->scratch;
    if (kept->engine == NULL && (kept->engine = mnk_engine_new(mnk_trained_weights())) == NULL)
        return GAMES_ERR_MEMORY;
    TRY(mnk_engine_set(kept->engine, (const mnk_board *)decision->state, budget));
    if (*action == GAMES_NO_ACTION)
        *action = mnk_engine_choose(kept->engine, decision->state->to_move, budget, &decision->rng);
    *is_lost = kept->engine->score <= -MNK_FORCED;
    return GAMES_OK;
}

static games_status choose_hard(games_decision *decision, games_action *action)
{
    scratch *kept = decision->scratch;
    mnk_analysis *analysis = analysis_for(decision);
    int seat = decision->state->to_move;
    long budget = decision->simulations > 0 ? decision->simulations : usual_budget(analysis);
    bool is_ending = analysis->empty <= MNK_SURE_CELLS;
    bool is_learnt = !analysis->gravity && !is_ending;
    bool is_lost = false;
    *action = win_or_block(analysis, seat, MNK_SURE_MOVES);
    if (is_learnt)
        TRY(search_learnt(decision, budget, action, &is_lost));
    else if (*action == GAMES_NO_ACTION)
        *action =
            mnk_search(analysis, seat, is_ending ? MNK_NO_LIMIT : budget, &decision->rng, &is_lost);
    mnk_ballot ballot = {.count = 0};
    if (analysis->gravity && mnk_is_small((const mnk_board *)decision->state))
        TRY(mnk_check_choice(&ballot, &kept->solver, decision, budget, action));
    if (decision->evaluations != NULL)
        mnk_evaluate(analysis, is_learnt ? kept->engine : NULL, decision, &ballot,
                     (mnk_choice){*action, is_lost}, budget);
    return GAMES_OK;
}

static games_status choose_perfect(games_decision *decision, games_action *action)
{
    return mnk_choose_perfectly(&((scratch *)decision->scratch)->solver, decision, action);
}

static void release(void *kept)
{
    mnk_solver_release(&((scratch *)kept)->solver);
    mnk_engine_free(((scratch *)kept)->engine);
}

static void give_reason(games_decision *decision, const games_teller *teller,
                        const games_evaluation *move, games_writer *out)
{
    mnk_analysis *analysis = analysis_for(decision);
    int seat = decision->state->to_move;
    games_action cell = move->action;
    if (mnk_completes(analysis, seat, cell))
        return;
    bool blocks = mnk_completes(analysis, 1 - seat, cell);
    bool guards = mnk_forced_win(analysis, 1 - seat, 2, MNK_NO_LIMIT) != GAMES_NO_ACTION &&
                  safety_of(analysis, seat, cell) == 2;
    mnk_try(analysis, seat, cell);
    int threats = 0;
    for (int i = 0; i < analysis->open_count; i++)
        threats += mnk_completes(analysis, seat, analysis->open[i]);
    if (mnk_winning_cell(analysis, 1 - seat) == GAMES_NO_ACTION)
        games_marks_say_reason(teller, blocks, threats, out);
    if (out->length == 0 && guards && move->value < 1)
        games_tell(teller, out, "reason.guard", NULL);
}

const games_strategy mnk_strategy = {.normal = choose_normal,
                                     .hard = choose_hard,
                                     .scratch_size = sizeof(scratch),
                                     .release = release,
                                     .evaluates = true,
                                     .reason = give_reason,
                                     .perfect = choose_perfect,
                                     .perfect_speed = mnk_perfect_speed};
