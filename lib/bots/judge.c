/* Whether a move was a mistake, by what its player could see. */
#include "bots/bot.h"

#include "base/hash.h"

#include <games/state.h>

enum { CONFIRMATIONS = 2 };

/* The least that counts, in the chance of winning. A move that loses for sure is no noise, and
 * is worth a word even if little was left to lose. */
static double least_cost(games_evaluation best, games_evaluation played)
{
    if (played.proven && best.proven)
        return 0;
    return played.proven && played.value == -1 ? 0.005 : 0.05;
}

/* Alone in a game that is sure to be won, a move costs the share of moves that it adds, from one.
 */
static double cost_of(const games_state *state, games_evaluation best, games_evaluation played)
{
    bool is_a_race = state->players == 1 && best.value == 1 && played.value == 1;
    if (!is_a_race) {
        double cost = (best.value - played.value) / 2;
        return cost >= least_cost(best, played) ? cost : 0;
    }
    double extra = played.ends_in - best.ends_in;
    return best.ends_in > 0 && extra >= 1 ? extra / played.ends_in : 0;
}

/* Both must be legal. `best` is GAMES_NO_ACTION for the bot's own choice. */
static games_status compare(games_bot *bot, const games_state *state, games_action played,
                            games_action best, uint64_t seed, games_judgement *judgement)
{
    size_t count;
    TRY(games_bot_evaluate(bot, state, seed, NULL, 0, &count));
    *judgement = (games_judgement){.best = bot->evaluations[0]};
    for (const games_evaluation *move = bot->evaluations; count > 0; move++, count--) {
        if (move->action == played)
            judgement->played = *move;
        if (move->action == best)
            judgement->best = *move;
    }
    judgement->cost = cost_of(state, judgement->best, judgement->played);
    return GAMES_OK;
}

games_status games_bot_judge(games_bot *bot, const games_state *state, games_action action,
                             uint64_t seed, games_judgement *judgement)
{
    TRY(judgement != NULL ? games_state_check(state, action) : GAMES_ERR_ARGUMENT);
    games_judgement found;
    TRY(compare(bot, state, action, GAMES_NO_ACTION, seed, &found));
    /* Luck picks the best move too, so an estimated cost must come back with other seeds. */
    bool is_exact = found.best.proven && found.played.proven;
    for (uint64_t i = 0; !is_exact && found.cost > 0 && i < CONFIRMATIONS; i++) {
        games_judgement again;
        TRY(compare(bot, state, action, found.best.action, games_hash(seed, i), &again));
        found = again.cost < found.cost ? again : found;
    }
    *judgement = found;
    return GAMES_OK;
}
