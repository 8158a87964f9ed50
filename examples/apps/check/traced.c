#include "traced.h"

static const games_rules *real;
static trace *now;

#define TRACE(name, given, call)                                                                   \
    (now->has_moved = 1, now->entry = (name), now->action = (given), (call), now->entry = NULL)

static games_status start(games_state *state, const games_start *with)
{
    games_status status;
    TRACE("start", GAMES_NO_ACTION, status = real->start(state, with));
    return status;
}

static size_t legal(const games_state *state, games_action *out)
{
    size_t count;
    TRACE("legal", GAMES_NO_ACTION, count = real->legal(state, out));
    return count;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    TRACE("apply", action, real->apply(state, action, with));
}

static double score(const games_state *state, int seat)
{
    double value;
    TRACE("score", GAMES_NO_ACTION, value = real->score(state, seat));
    return value;
}

static void move_name(games_action action, games_writer *out)
{
    TRACE("move_name", action, real->move_name(action, out));
}

static void view(const games_state *state, int viewer, games_view *out)
{
    TRACE("view", GAMES_NO_ACTION, real->view(state, viewer, out));
}

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    games_status status;
    TRACE("resample", GAMES_NO_ACTION, status = real->resample(state, viewer, rng));
    return status;
}

static games_status check(const games_state *state, games_action action)
{
    games_status status;
    TRACE("check", action, status = real->check(state, action));
    return status;
}

static size_t playout(games_state *state, uint64_t seed, size_t max_moves)
{
    size_t moves;
    TRACE("playout", GAMES_NO_ACTION, moves = real->playout(state, seed, max_moves));
    return moves;
}

const games_rules *traced(const games_rules *rules, trace *notes)
{
    static games_rules table;
    real = rules;
    now = notes;
    table = *rules;
    table.start = start;
    table.legal = legal;
    table.apply = apply;
    table.score = score;
    table.move_name = move_name;
    table.view = view;
    table.resample = rules->resample != NULL ? resample : NULL;
    table.check = rules->check != NULL ? check : NULL;
    table.playout = rules->playout != NULL ? playout : NULL;
    return &table;
}
