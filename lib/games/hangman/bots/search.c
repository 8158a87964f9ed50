/* A limited discrepancy search for the plan that loses the fewest words.
 *
 * A guess splits the candidates by where the letter stands, and a plan loses the sum of what it
 * loses in each part. The default plan guesses the commonest letter throughout. Taking the nth next
 * letter instead counts as n discrepancies. The `leeway` is how many a line of play may have, and
 * it grows until the budget is spent. */
#include "games/hangman/bots/search.h"

#include "base/rng.h"

#include <stdlib.h>

enum {
    WORDS_PER_SIMULATION = 1000,
    WORDS_PER_STEP = 16,  /* What a step of the search costs besides its words. */
    EVALUATION_SHARE = 8, /* Values get this fraction of the budget, beyond the default plans. */
    MEMOS_PER_CANDIDATE = 128,
    MAX_MEMOS = 1 << 17,
    /* Enough to take the rarest letter at every guess. */
    MAX_LEEWAY = HANGMAN_LETTERS * (HANGMAN_LETTERS - 1) / 2
};

/* An entry of the transposition table: many orders of guesses lead to one position. */
typedef struct memo {
    uint64_t key;
    uint32_t lost;        /* By the best plan found. */
    uint32_t lower_bound; /* No plan within `leeway` loses fewer. */
    int leeway;
} memo;

typedef struct searcher {
    const hangman_lexicon *lexicon;
    int64_t budget; /* In words still to be looked at. */
    memo *memos;
    size_t memo_mask;
    bool cut_short; /* Whether more leeway would have tried another letter. */
} searcher;

typedef struct plan {
    uint32_t lost;
    int letter;
} plan;

static uint32_t least(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

/* Every miss rules a candidate out, and the last one left is spelled with no miss. */
static bool is_safe(hangman_position position)
{
    return position.count <= position.tries_left;
}

static int commonest(const uint32_t words_with[HANGMAN_LETTERS])
{
    int best = 0;
    for (int letter = 1; letter < HANGMAN_LETTERS; letter++)
        if (words_with[letter] > words_with[best])
            best = letter;
    return best;
}

int hangman_commonest_letter(hangman_position position)
{
    uint32_t words_with[HANGMAN_LETTERS];
    hangman_count_letters(position, words_with);
    return commonest(words_with);
}

/* The letters tried are left out: they no longer tell one candidate from another. */
static uint64_t key_of(hangman_position position)
{
    uint64_t key = games_rng_mix((uint64_t)position.tries_left << 32);
    for (uint32_t i = 0; i < position.count; i++)
        key += games_rng_mix((uint64_t)position.candidates[i].index + 1);
    return key;
}

/* Takes the candidates that have none of the `places` out of a position, and returns them. */
static hangman_position split_off(hangman_position *position, uint32_t places)
{
    hangman_position part = *position;
    part.count = 0;
    /* Swapping every time is faster than a branch that cannot be predicted. */
    for (uint32_t i = 0; i < position->count; i++) {
        hangman_candidate candidate = part.candidates[i];
        part.candidates[i] = part.candidates[part.count];
        part.candidates[part.count] = candidate;
        part.count += (candidate.places & places) == 0;
    }
    position->candidates += part.count;
    position->count -= part.count;
    return part;
}

/* Takes out and returns the candidates that a guess misses. */
static inline hangman_position split_by_guess(const hangman_lexicon *lexicon,
                                              hangman_position *position, int letter)
{
    for (uint32_t i = 0; i < position->count; i++)
        position->candidates[i].places =
            hangman_places(lexicon, position->candidates[i].index, letter);
    position->tried |= 1U << letter;
    hangman_position miss = split_off(position, UINT32_MAX);
    miss.tries_left--;
    return miss;
}

static uint32_t places_in_dispute(hangman_position position)
{
    uint32_t places = 0;
    for (uint32_t i = 1; i < position.count; i++)
        places |= position.candidates[i].places ^ position.candidates[0].places;
    return places;
}

/* The `lost_` functions give what some plan really loses. They stop looking for a good plan once
 * it cannot lose fewer than `limit`, or the budget is spent. */
static uint32_t lost_from(searcher *search, hangman_position position, int leeway, uint32_t limit);

static uint32_t lost_after_hit(searcher *search, hangman_position hit, int leeway, uint32_t limit)
{
    uint32_t lost = 0;
    while (!is_safe(hit)) {
        if (lost >= limit)
            return lost + hit.count;
        uint32_t disputed = places_in_dispute(hit);
        if (disputed == 0)
            return lost + lost_from(search, hit, leeway, limit - lost);
        hangman_position part = split_off(&hit, 1U << games_lowest_bit(disputed));
        lost += lost_after_hit(search, part, leeway, limit - lost);
    }
    return lost;
}

static uint32_t lost_by_guessing(searcher *search, hangman_position position, int letter,
                                 int leeway, uint32_t limit)
{
    search->budget -= WORDS_PER_STEP + (int64_t)position.count;
    hangman_position miss = split_by_guess(search->lexicon, &position, letter);
    uint32_t lost = lost_from(search, miss, leeway, limit);
    return lost + lost_after_hit(search, position, leeway, limit - least(lost, limit));
}

/* The plan `known`, or a better one. */
static plan improve(searcher *search, hangman_position position, int leeway, uint32_t limit,
                    plan known)
{
    uint32_t words_with[HANGMAN_LETTERS];
    hangman_count_letters(position, words_with);
    for (int rank = 0; known.lost > 0 && search->budget > 0; rank++) {
        int letter = commonest(words_with);
        uint32_t misses = position.count - words_with[letter];
        uint32_t to_beat = least(limit, known.lost);
        if (words_with[letter] == 0 || (position.tries_left == 1 && misses >= to_beat))
            break;
        if (rank > leeway) {
            search->cut_short = true;
            break;
        }
        uint32_t lost = lost_by_guessing(search, position, letter, leeway - rank, to_beat);
        if (lost < known.lost)
            known = (plan){lost, letter};
        if (misses == 0) /* A letter that cannot miss is free, so no other is better. */
            break;
        words_with[letter] = 0;
    }
    return known;
}

static uint32_t lost_from(searcher *search, hangman_position position, int leeway, uint32_t limit)
{
    if (is_safe(position))
        return 0;
    if (position.tries_left == 0 || search->budget <= 0)
        return position.count;
    uint64_t key = key_of(position);
    memo *slot = &search->memos[key & search->memo_mask];
    plan known = {.lost = position.count};
    if (slot->key == key) {
        known.lost = slot->lost;
        if (slot->leeway >= leeway && slot->lower_bound >= least(limit, known.lost)) {
            search->cut_short |= slot->leeway < MAX_LEEWAY;
            return known.lost;
        }
    }
    bool cut_short_elsewhere = search->cut_short;
    search->cut_short = false;
    uint32_t lost = improve(search, position, leeway, limit, known).lost;
    search->cut_short &= lost > 0;
    *slot = (memo){key, lost, least(lost, limit), search->cut_short ? leeway : MAX_LEEWAY};
    search->cut_short |= cut_short_elsewhere;
    return lost;
}

/* With nothing to lose among the candidates, the danger is a word that the dictionary lacks. So
 * among equals it takes the letter that is commonest in all the words of that length. */
static int safest_letter(const hangman_lexicon *lexicon, hangman_position position)
{
    uint32_t words_with[HANGMAN_LETTERS];
    hangman_count_letters(position, words_with);
    uint32_t most = words_with[commonest(words_with)];
    for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
        words_with[letter] = words_with[letter] == most ? lexicon->words_with[letter] : 0;
    return commonest(words_with);
}

/* The caller frees its `memos`, which are NULL if memory runs out. */
static searcher searcher_for(const hangman_lexicon *lexicon, hangman_position position,
                             int64_t budget)
{
    size_t memos = 1;
    while (memos < MAX_MEMOS && memos / MEMOS_PER_CANDIDATE < position.count)
        memos *= 2;
    return (searcher){lexicon, budget, calloc(memos, sizeof(memo)), memos - 1, true};
}

games_status hangman_search(const hangman_lexicon *lexicon, hangman_position position,
                            int simulations, int *letter)
{
    if (is_safe(position)) {
        *letter = safest_letter(lexicon, position);
        return GAMES_OK;
    }
    searcher search = searcher_for(lexicon, position, (int64_t)simulations * WORDS_PER_SIMULATION);
    if (search.memos == NULL)
        return GAMES_ERR_MEMORY;
    plan best = {position.count, hangman_commonest_letter(position)};
    for (int leeway = 0; leeway <= MAX_LEEWAY && search.cut_short; leeway++) {
        search.cut_short = false;
        best = improve(&search, position, leeway, best.lost, best);
    }
    free(search.memos);
    *letter = best.letter;
    return GAMES_OK;
}

static uint64_t guesses_with(const hangman_lexicon *lexicon, hangman_position position, int letter);

/* The guesses that the default plan makes to the end, summed over the candidates. */
static uint64_t guesses_from(const hangman_lexicon *lexicon, hangman_position position)
{
    if (position.count == 0 || position.tries_left == 0)
        return 0;
    if (position.count == 1)
        return (uint64_t)games_count_bits(position.candidates[0].letters & ~position.tried);
    return guesses_with(lexicon, position, hangman_commonest_letter(position));
}

static uint64_t guesses_after_hit(const hangman_lexicon *lexicon, hangman_position hit)
{
    uint64_t guesses = 0;
    for (uint32_t disputed; (disputed = places_in_dispute(hit)) != 0;)
        guesses += guesses_after_hit(lexicon, split_off(&hit, 1U << games_lowest_bit(disputed)));
    return guesses + guesses_from(lexicon, hit);
}

static uint64_t guesses_with(const hangman_lexicon *lexicon, hangman_position position, int letter)
{
    hangman_position miss = split_by_guess(lexicon, &position, letter);
    return miss.count + position.count + guesses_from(lexicon, miss) +
           guesses_after_hit(lexicon, position);
}

games_status hangman_evaluate_letters(const hangman_lexicon *lexicon, hangman_position position,
                                      int simulations, games_evaluation *moves, size_t count)
{
    searcher search = searcher_for(lexicon, position, INT64_MAX);
    if (search.memos == NULL)
        return GAMES_ERR_MEMORY;
    uint32_t lost[HANGMAN_LETTERS];
    for (size_t i = 0; i < count; i++)
        lost[i] = position.count;
    for (int leeway = 0; leeway <= MAX_LEEWAY && search.cut_short && search.budget > 0; leeway++) {
        search.cut_short = false;
        for (size_t i = 0; i < count; i++)
            if (lost[i] > 0)
                lost[i] = least(
                    lost[i], lost_by_guessing(&search, position, moves[i].action, leeway, lost[i]));
        /* A round that was not finished would favour the first letters. */
        for (size_t i = 0; i < count && search.budget > 0; i++)
            moves[i].value = 1 - 2.0 * lost[i] / position.count;
        if (leeway == 0)
            search.budget = (int64_t)simulations * WORDS_PER_SIMULATION / EVALUATION_SHARE;
    }
    free(search.memos);
    for (size_t i = 0; i < count; i++)
        moves[i].ends_in =
            (double)guesses_with(lexicon, position, moves[i].action) / position.count;
    return GAMES_OK;
}
