/* Hangman's bots, and what they remember from one game to the next. */
#include "games/hangman/ops.h"

#include "base/best.h"
#include "games/hangman/bots/advice.h"
#include "games/hangman/bots/fallback.h"
#include "games/hangman/bots/search.h"

#include <stdlib.h>
#include <string.h>

enum { NO_SEARCH = 0, DEFAULT_SIMULATIONS = 3000, MAX_ANSWERS = 1 << 16 };

/* All that a choice depends on, the dictionary aside. */
typedef struct question {
    char pattern[HANGMAN_MAX_WORD + 1];
    uint32_t tried;
    int tries_left;
    int simulations;
} question;

typedef struct answer {
    question asked;
    int letter;
} answer;

/* The scratch has one for each length. Its answers last only as long as the words stay the same. */
typedef struct bucket_memory {
    hangman_lexicon lexicon;
    answer *answers;
    size_t answer_count;
} bucket_memory;

static question question_of(const hangman_t *game, int simulations)
{
    question asked = {
        .tried = game->tried, .tries_left = hangman_tries_left(game), .simulations = simulations};
    hangman_pattern_of(game, asked.pattern);
    return asked;
}

static bool same_question(const question *a, const question *b)
{
    return a->tried == b->tried && a->tries_left == b->tries_left &&
           a->simulations == b->simulations && strcmp(a->pattern, b->pattern) == 0;
}

static answer *slot_for(const bucket_memory *memory, const question *asked)
{
    uint64_t hash = (uint64_t)asked->tries_left << 32 | asked->tried;
    for (const char *shown = asked->pattern; *shown != '\0'; shown++)
        hash = games_rng_mix(hash) + (uint64_t)*shown;
    return &memory->answers[games_rng_mix(hash) % memory->answer_count];
}

static void forget(bucket_memory *memory)
{
    hangman_lexicon_release(&memory->lexicon);
    free(memory->answers);
    memory->answers = NULL;
}

static games_status learn(bucket_memory *memory, hangman_bucket bucket, size_t length)
{
    if (memory->answers != NULL && hangman_lexicon_matches(&memory->lexicon, bucket))
        return GAMES_OK;
    forget(memory);
    TRY(hangman_lexicon_load(&memory->lexicon, bucket, length));
    memory->answer_count = bucket.count < MAX_ANSWERS / 2 ? 2 * bucket.count : MAX_ANSWERS;
    memory->answers = calloc(memory->answer_count, sizeof *memory->answers);
    return memory->answers != NULL ? GAMES_OK : GAMES_ERR_MEMORY;
}

/* Leaves `letter` alone if no word fits. */
static games_status choose_by_words(bucket_memory *memory, const hangman_t *game,
                                    const question *asked, int *letter)
{
    answer *slot = slot_for(memory, asked);
    if (same_question(&slot->asked, asked)) {
        *letter = slot->letter;
        return GAMES_OK;
    }
    hangman_position position;
    TRY(hangman_lexicon_filter(&memory->lexicon, game, &position));
    games_status status = GAMES_OK;
    if (position.count > 0 && asked->simulations == NO_SEARCH)
        *letter = hangman_commonest_letter(position);
    else if (position.count > 0)
        status = hangman_search(&memory->lexicon, position, asked->simulations, letter);
    /* Easy answers are many, and would push the costly ones out. */
    if (status == GAMES_OK && position.count > position.tries_left)
        *slot = (answer){*asked, *letter};
    free(position.candidates);
    return status;
}

static games_status evaluate_by_words(const hangman_lexicon *lexicon, int simulations,
                                      games_decision *decision)
{
    hangman_position position;
    TRY(hangman_lexicon_filter(lexicon, (const hangman_t *)decision->state, &position));
    games_status status = hangman_evaluate_letters(lexicon, position, simulations,
                                                   decision->evaluations, decision->legal_count);
    free(position.candidates);
    return status;
}

static games_status choose(games_decision *decision, int simulations, games_action *action)
{
    const hangman_t *game = (const hangman_t *)decision->state;
    question asked = question_of(game, simulations);
    hangman_bucket bucket = game->dict->buckets[game->length];
    int letter = GAMES_NO_ACTION;
    bucket_memory *for_length = (bucket_memory *)decision->scratch + game->length;
    if (bucket.count > 0) {
        TRY(learn(for_length, bucket, game->length));
        TRY(choose_by_words(for_length, game, &asked, &letter));
    }
    *action = letter != GAMES_NO_ACTION
                  ? letter
                  : hangman_guess_by_spelling(game->dict, asked.pattern, asked.tried);
    if (decision->evaluations == NULL)
        return GAMES_OK;
    if (letter != GAMES_NO_ACTION)
        return evaluate_by_words(&for_length->lexicon, simulations, decision);
    hangman_evaluate_by_spelling(decision);
    return GAMES_OK;
}

static games_status choose_normal(games_decision *decision, games_action *action)
{
    return choose(decision, NO_SEARCH, action);
}

static games_status choose_hard(games_decision *decision, games_action *action)
{
    return choose(decision, decision->simulations > 0 ? decision->simulations : DEFAULT_SIMULATIONS,
                  action);
}

static void release(void *scratch)
{
    for (int length = 0; length < HANGMAN_LENGTHS; length++)
        forget((bucket_memory *)scratch + length);
}

const games_strategy hangman_strategy = {.normal = choose_normal,
                                         .hard = choose_hard,
                                         .scratch_size = HANGMAN_LENGTHS * sizeof(bucket_memory),
                                         .release = release,
                                         .evaluates = true,
                                         .believe = hangman_believe,
                                         .imagine = hangman_imagine,
                                         .reason = hangman_reason};
