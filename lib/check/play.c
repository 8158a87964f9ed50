/* The laws of whole games: they end, they replay, and a playout plays them. */
#include "check/laws.h"

#include "check/shape.h"

#include <games/extras.h>

#include <string.h>

enum { TRIES_TO_END = 20, LONGEST_PLAYOUT = 300, SINGLE_STEPS = 48 };

void games_blame(games_trial *trial, const char *cause)
{
    if (trial->status != GAMES_ERR_BAD_RULES)
        return;
    char effect[sizeof trial->message];
    memcpy(effect, trial->message, sizeof effect);
    games_writer out = games_writer_on(trial->message, sizeof trial->message);
    games_write_format(&out, "%s %s", cause, effect);
    trial->fault = cause;
}

games_action games_random_move(games_trial *trial, const games_state *state,
                               const games_action *legal, size_t count)
{
    const games_rules *rules = trial->rules;
    games_action move = legal[games_rng_below(&trial->rng, (uint32_t)count)];
    if (rules->shortcuts == NULL && rules->strategy != NULL &&
        rules->strategy->steer_random != NULL)
        games_had_memory(
            trial, games_bot_choose(trial->bots[0], state, games_rng_next(&trial->rng), &move));
    return move;
}

static bool play_to_the_end(games_trial *trial, games_state *state)
{
    size_t count;
    for (int move = 0; move < GAMES_LONG_GAME && games_check_turn(trial, state, &count); move++) {
        if (games_is_over(state))
            return true;
        games_action action = games_random_move(trial, state, trial->other_legal[0], count);
        games_demand(trial, games_state_apply(state, action) == GAMES_OK,
                     "A legal move fails: the action %d is refused.", (int)action);
    }
    return false;
}

bool games_can_end(games_trial *trial, const games_state *state)
{
    /* Some lawful games are long now and then. The built-in ones are not. */
    int tries = trial->rules->shortcuts != NULL ? 1 : TRIES_TO_END;
    for (; tries > 0 && games_is_lawful(trial); tries--)
        if (play_to_the_end(trial, games_spare(trial, GAMES_TRIAL_SPARES - 1, state)))
            return true;
    return false;
}

void games_law_ending(games_trial *trial)
{
    bool ends = games_can_end(trial, trial->state);
    games_blame(trial, "Random play from here goes wrong.");
    games_demand(trial, ends,
                 "The game does not end: from here, %d random games of %d moves all went on. Have "
                 "`apply` set `to_move` to GAMES_NOBODY at the end, or add a rule such as a draw "
                 "after so many moves.",
                 TRIES_TO_END, GAMES_LONG_GAME);
}

void games_law_record(games_trial *trial)
{
    games_error error;
    size_t length = games_record_text(trial->record, trial->text[0], GAMES_TRIAL_TEXT);
    /* Only a game that is almost endless has so long a record. */
    if (length >= GAMES_TRIAL_TEXT)
        return;
    games_record *read = games_record_parse_among(trial->own, trial->text[0], length, &error);
    games_had_memory(trial, error.status);
    games_record_text(read, trial->text[1], GAMES_TRIAL_TEXT);
    bool is_same = games_state_equal(games_record_state(read), trial->state);
    is_same &= games_events_count(games_record_events(read)) ==
               games_events_count(games_record_events(trial->record));
    games_demand(trial, is_same & (strcmp(trial->text[0], trial->text[1]) == 0),
                 "A replay differs: this record, read back, gives another game. Keep the whole "
                 "game in its struct, and take chance from the `rng` that you are given. %s",
                 error.message);
    games_record_free(read);
    trial->effort += games_record_moves(trial->record) * (1 + trial->legal_count / 8);
}

/* How many legal moves lead to `reached`. All of them, if chance plays a part. */
static size_t count_ways_to(games_trial *trial, const games_state *reached)
{
    size_t ways = 0;
    for (size_t i = 0; i < trial->legal_count; i++) {
        games_state *next = games_spare(trial, 1, trial->state);
        games_play_legal(next, trial->legal[i]);
        if (games_trailer_of(next)->rng.state != games_trailer_of(trial->state)->rng.state)
            return trial->legal_count;
        ways += memcmp(next, reached, trial->rules->state_size) == 0;
    }
    return ways;
}

static games_state *play_out(games_trial *trial, int spare, uint64_t seed, size_t cap)
{
    games_state *state = games_spare(trial, spare, trial->state);
    size_t moves = games_state_playout(state, seed, cap);
    games_demand(trial, state->moves == trial->state->moves + moves,
                 "`playout` returns %zu, but adds %lld to `moves`. Both must count what it plays.",
                 moves, (long long)(state->moves - trial->state->moves));
    games_demand(trial, games_is_over(state) ? moves <= cap : moves == cap,
                 "`playout` plays %zu moves when `max_moves` is %zu. It must stop there or at the "
                 "end of the game, whichever comes first.",
                 moves, cap);
    trial->effort += 1 + moves % GAMES_LONG_GAME;
    return state;
}

static void check_single_steps(games_trial *trial)
{
    games_state *first = play_out(trial, 0, games_rng_next(&trial->rng), 1);
    size_t ways = count_ways_to(trial, first);
    games_demand(trial, ways > 0,
                 "`playout` of one move gives a state that no legal move gives. It must leave the "
                 "very bytes that `apply` would.");
    bool varies = 2 * ways > trial->legal_count;
    for (int i = 0; !varies && i < SINGLE_STEPS; i++)
        varies = !games_state_equal(first, play_out(trial, 1, games_rng_next(&trial->rng), 1));
    games_demand(trial, varies,
                 "`playout` plays the same move for every seed. It must pick uniformly.");
}

void games_law_playout(games_trial *trial)
{
    if (trial->rules->playout == NULL && trial->rules->shortcuts == NULL)
        return;
    uint64_t seed = games_rng_next(&trial->rng);
    size_t cap = games_rng_below(&trial->rng, LONGEST_PLAYOUT);
    const games_state *state = play_out(trial, 0, seed, cap);
    if (!games_demand(
            trial, games_state_equal(state, play_out(trial, 1, seed, cap)),
            "`playout` gives two results for one seed. Take all its chance from the seed."))
        return;
    if (!games_check_structure(trial, state))
        games_blame(trial, "`playout` leaves a state that play cannot reach.");
    else if (trial->rules->shortcuts == NULL && trial->legal_count > 0)
        check_single_steps(trial);
    trial->effort += trial->legal_count;
}
