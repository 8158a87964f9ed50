/* What a bot can tell besides its move: values, beliefs and reasons. */
#include "bots/bot.h"

#include "base/rng.h"
#include "narration/voice.h"
#include "json/write.h"

#include <games/state.h>

#include <stdlib.h>
#include <string.h>

static games_status check_bot(const games_bot *bot, const games_state *state)
{
    if (bot == NULL || state == NULL)
        return GAMES_ERR_ARGUMENT;
    if (games_bot_speed(bot, state) == GAMES_SPEED_REFUSED)
        return GAMES_ERR_UNSOLVABLE;
    return bot->level >= LEVEL_HARD ? GAMES_OK : GAMES_ERR_NO_VALUES;
}

/* `search` knows only the rules. */
static games_strategy strategy_of(const games_bot *bot, const games_state *state)
{
    const games_strategy *own = state->rules->strategy;
    return own != NULL && bot->level != LEVEL_SEARCH ? *own : (games_strategy){0};
}

/* The winner hurries and the loser delays. The last test makes the order the same everywhere. */
static int compare(const void *first, const void *second)
{
    const games_evaluation *a = first, *b = second;
    if (a->value != b->value)
        return a->value > b->value ? -1 : 1;
    if ((a->ends_in > 0) != (b->ends_in > 0))
        return (a->ends_in > 0) == (a->value >= 0) ? -1 : 1;
    if (a->ends_in != b->ends_in)
        return (a->ends_in < b->ends_in) == (a->value >= 0) ? -1 : 1;
    return a->action < b->action ? -1 : 1;
}

/* A move that the bot looked at less than its choice may seem better by luck, so none is let. */
static void rank(games_evaluation *moves, size_t count, games_action choice)
{
    for (size_t i = 1; i < count; i++) {
        if (moves[i].action == choice) {
            games_evaluation chosen = moves[i];
            moves[i] = moves[0];
            moves[0] = chosen;
        }
    }
    for (size_t i = 1; i < count; i++)
        if (!moves[i].proven && moves[i].value > moves[0].value)
            moves[i].value = moves[0].value;
    qsort(moves + 1, count - 1, sizeof *moves, compare);
}

games_status games_bot_evaluate(games_bot *bot, const games_state *state, uint64_t seed,
                                games_evaluation *out, size_t capacity, size_t *count)
{
    TRY(count != NULL ? check_bot(bot, state) : GAMES_ERR_ARGUMENT);
    games_decision decision = games_decision_for(bot, state, seed);
    size_t all = decision.legal_count;
    if (all == 0)
        return GAMES_ERR_GAME_OVER;
    if (bot->evaluations == NULL &&
        (bot->evaluations = malloc(GAMES_MAX_LEGAL * sizeof *out)) == NULL)
        return GAMES_ERR_MEMORY;
    decision.evaluations = bot->evaluations;
    for (size_t i = 0; i < all; i++)
        decision.evaluations[i] = (games_evaluation){.action = decision.legal[i]};
    games_action choice;
    TRY(games_decide(bot, &decision, &choice));
    rank(bot->evaluations, all, choice);
    if (out != NULL)
        memcpy(out, bot->evaluations, (all < capacity ? all : capacity) * sizeof *out);
    *count = all;
    return GAMES_OK;
}

/* It lists no moves, since they could tell the viewer a secret. */
static games_status prepare(games_bot *bot, const games_state *state, int viewer, uint64_t seed,
                            games_decision *decision)
{
    *decision = (games_decision){state, .simulations = bot->simulations,
                                 .rng = games_rng_seed(seed, GAMES_RNG_BOT)};
    return games_hand_over(bot, decision, viewer);
}

size_t games_bot_beliefs(games_bot *bot, const games_state *state, int viewer, uint64_t seed,
                         char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (check_bot(bot, state) != GAMES_OK || !games_is_viewer(state, viewer))
        return 0;
    games_strategy strategy = strategy_of(bot, state);
    games_decision decision;
    games_json_object(&out, NULL);
    if (strategy.believe != NULL && (prepare(bot, state, viewer, seed, &decision) != GAMES_OK ||
                                     strategy.believe(&decision, viewer, &out) != GAMES_OK))
        return games_writer_on(buffer, size).length;
    games_json_end_object(&out);
    return out.length;
}

games_status games_bot_imagine(games_bot *bot, games_state *state, int viewer, uint64_t seed)
{
    TRY(check_bot(bot, state));
    games_strategy strategy = strategy_of(bot, state);
    if (strategy.imagine == NULL || viewer == GAMES_EVERYTHING || !games_is_viewer(state, viewer))
        return games_state_resample(state, viewer, seed);
    games_decision decision;
    TRY(prepare(bot, state, viewer, seed, &decision));
    games_state_room world;
    memcpy(&world, state, games_size_of(state->rules));
    TRY(games_state_resample(&world.state, viewer, seed));
    TRY(strategy.imagine(&decision, viewer, &world.state));
    return games_state_copy(state, &world.state);
}

static void say_what_is_proven(const games_teller *teller, const games_evaluation *move,
                               games_writer *out)
{
    if (move->proven && move->value > 0)
        SAY(out, teller->book, move->ends_in == 1 ? "common.reason.wins" : "common.reason.forces");
}

size_t games_bot_reason(games_bot *bot, const games_state *state, const games_evaluation *move,
                        uint64_t seed, const games_voice *voice, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (check_bot(bot, state) != GAMES_OK || move == NULL ||
        games_state_check(state, move->action) != GAMES_OK)
        return 0;
    games_strategy strategy = strategy_of(bot, state);
    games_decision decision = games_decision_for(bot, state, seed);
    if (strategy.reason != NULL && games_hand_over(bot, &decision, state->to_move) != GAMES_OK)
        return 0;
    games_speaker speaker;
    games_speaker_init(&speaker, decision.state, state->to_move, voice);
    if (strategy.reason != NULL)
        strategy.reason(&decision, &speaker.teller, move, &out);
    if (out.length == 0)
        say_what_is_proven(&speaker.teller, move, &out);
    return out.length;
}
