/* Observations and indexes. An index is a letter. */
#include "games/hangman/ops.h"

#include "games/hangman/game.h"
#include "learn/batch.h"

enum { PATTERN, HIDDEN, TRIED, WRONG, TRIES_LEFT };

static void plan(const games_state *state, games_plan *plan)
{
    games_plan_add(plan, PATTERN, "pattern", HANGMAN_MAX_WORD, HANGMAN_LETTERS, 1);
    games_plan_add(plan, HIDDEN, "hidden", 0, HANGMAN_MAX_WORD, 1);
    games_plan_add(plan, TRIED, "tried", 0, HANGMAN_LETTERS, 1);
    games_plan_add(plan, WRONG, "wrong", 0, HANGMAN_LETTERS, 1);
    games_plan_add(plan, TRIES_LEFT, "tries_left", 0, 1, ((const hangman_t *)state)->options.tries);
    plan->index_count = HANGMAN_LETTERS;
    plan->is_dealt = true;
}

static void observe(const games_row *row, int seat, uint8_t *out)
{
    (void)seat;
    const hangman_t *game = (const hangman_t *)row->state;
    const games_part *parts = row->plan->parts;
    memset(out, 0, row->plan->size);
    for (int place = 0; place < game->length; place++) {
        if (hangman_is_uncovered(game, place))
            out[parts[PATTERN].offset + place * HANGMAN_LETTERS + game->word[place] - 'A'] = 1;
        else
            out[parts[HIDDEN].offset + place] = 1;
    }
    for (const char *guess = game->guesses; *guess != '\0'; guess++) {
        out[parts[TRIED].offset + *guess - 'A'] = 1;
        out[parts[WRONG].offset + *guess - 'A'] = (game->in_word & hangman_bit(*guess)) == 0;
    }
    out[parts[TRIES_LEFT].offset] = (uint8_t)hangman_tries_left(game);
}

static void allow(const games_row *row, uint8_t *legal)
{
    uint32_t untried = HANGMAN_ALL_LETTERS & ~((const hangman_t *)row->state)->tried;
    for (size_t i = 0; i < sizeof untried; i++)
        legal[i] = (uint8_t)(untried >> 8 * i);
}

const games_learner hangman_learner = {.plan = plan,
                                       .observe = observe,
                                       .allow = allow,
                                       .action_at = games_index_as_action,
                                       .index_of = games_action_as_index};

games_status hangman_batch_set_dict(games_batch *batch, const hangman_dict *dict)
{
    if (batch == NULL || dict == NULL)
        return GAMES_ERR_ARGUMENT;
    if (batch->source.rules != &hangman_rules)
        return GAMES_ERR_WRONG_GAME;
    games_source source = batch->source;
    source.dict = dict;
    TRY(games_begin(&(hangman_t){0}.base, source, NULL));
    batch->source = source;
    batch->must_reset = true;
    /* The same deals again, so that no row is left with a word or a pointer of the old one. */
    for (size_t i = 0; i < batch->count; i++) {
        batch->series[i].deals--;
        games_row_restart(batch, i);
    }
    return GAMES_OK;
}
