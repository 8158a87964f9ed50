/* Each letter of the dictionary's words votes for itself to fill a blank, and its vote is heavier
 * the further its neighbours agree with the blank's. */
#include "games/hangman/bots/fallback.h"

#include <string.h>

enum {
    MAX_VOTING_WORDS = 4096,
    REACH = 3, /* Neighbours compared on each side. */
    /* What a vote is multiplied by for each neighbour that agrees. */
    SAME_LETTER = 12,
    SAME_END = 6,
    BOTH_UNTRIED = 2,
    CERTAIN = 1 << 16
};

/* These three are set to level the curves of tests/python/unknown_words.py. */

/* A landslide often rests on one word. This is the chance that a blank holds just any untried
 * letter after a unanimous vote. */
static const double ODD_SPELLING = 0.12;
/* The chance that some blank does so whatever the vote. French has many inflected forms, whose
 * endings a list of plain words lacks. */
static const double ODD_WORD[] = {[HANGMAN_ENGLISH] = 0, [HANGMAN_FRENCH] = 0.3};
/* A letter repeats less than independent blanks would have it, so it is in more words. */
static const double VARIETY = 0.5;

typedef struct spot {
    const char *word;
    int length;
    int place;
} spot;

static bool is_past_an_end(spot at)
{
    return at.place < 0 || at.place >= at.length;
}

static uint64_t agreement(spot blank, spot voter, int direction, uint32_t tried)
{
    uint64_t weight = 1;
    for (int distance = 1; distance <= REACH; distance++) {
        blank.place += direction;
        voter.place += direction;
        if (is_past_an_end(blank) || is_past_an_end(voter))
            return is_past_an_end(blank) && is_past_an_end(voter) ? weight * SAME_END : weight;
        char shown = blank.word[blank.place];
        char found = voter.word[voter.place];
        if (shown == found)
            weight *= SAME_LETTER;
        else if (shown == HANGMAN_BLANK && (tried & hangman_bit(found)) == 0)
            weight *= BOTH_UNTRIED;
        else
            break;
    }
    return weight;
}

static void poll_word(spot blank, spot voter, uint32_t tried, uint64_t votes[HANGMAN_LETTERS])
{
    for (voter.place = 0; voter.place < voter.length; voter.place++)
        if ((tried & hangman_bit(voter.word[voter.place])) == 0)
            votes[voter.word[voter.place] - 'A'] +=
                agreement(blank, voter, -1, tried) * agreement(blank, voter, 1, tried);
}

/* Samples words at even steps through a large dictionary. Returns the sum of the votes. */
static uint64_t poll_dict(const hangman_dict *dict, spot blank, uint32_t tried,
                          uint64_t votes[HANGMAN_LETTERS])
{
    size_t step = hangman_dict_count(dict) / MAX_VOTING_WORDS + 1;
    for (int length = HANGMAN_MIN_WORD; length <= HANGMAN_MAX_WORD; length++)
        for (size_t index = 0; index < dict->buckets[length].count; index += step)
            poll_word(blank, (spot){hangman_bucket_word(dict, (size_t)length, index), length, 0},
                      tried, votes);
    uint64_t total = 0;
    for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
        total += votes[letter];
    return total;
}

/* The same, but a tiny dictionary may have no untried letter, and English then votes. */
static uint64_t poll(const hangman_dict *dict, spot blank, uint32_t tried,
                     uint64_t votes[HANGMAN_LETTERS])
{
    uint64_t total = poll_dict(dict, blank, tried, votes);
    return total > 0 ? total : poll_dict(&hangman_english, blank, tried, votes);
}

int hangman_guess_by_spelling(const hangman_dict *dict, const char *pattern, uint32_t tried)
{
    uint64_t present[HANGMAN_LETTERS] = {0}; /* The chance, out of CERTAIN. */
    for (spot blank = {pattern, (int)strlen(pattern), 0}; blank.place < blank.length;
         blank.place++) {
        if (pattern[blank.place] != HANGMAN_BLANK)
            continue;
        uint64_t votes[HANGMAN_LETTERS] = {0};
        uint64_t total = poll(dict, blank, tried, votes);
        for (int letter = 0; total > 0 && letter < HANGMAN_LETTERS; letter++)
            present[letter] += (CERTAIN - present[letter]) * votes[letter] / total;
    }
    int best = games_lowest_bit(~tried);
    for (int letter = best; letter < HANGMAN_LETTERS; letter++)
        if (present[letter] > present[best])
            best = letter;
    return best;
}

void hangman_blanks_read(hangman_blanks *blanks, const hangman_t *game)
{
    char pattern[HANGMAN_MAX_WORD + 1];
    hangman_pattern_of(game, pattern);
    uint32_t untried = HANGMAN_ALL_LETTERS & ~game->tried;
    int count = 0;
    for (int place = 0; place < game->length; place++)
        count += pattern[place] == HANGMAN_BLANK;
    *blanks = (hangman_blanks){0};
    for (spot blank = {pattern, game->length, 0}; blank.place < blank.length; blank.place++) {
        if (pattern[blank.place] != HANGMAN_BLANK)
            continue;
        uint64_t votes[HANGMAN_LETTERS] = {0};
        uint64_t total = poll(game->dict, blank, game->tried, votes);
        uint64_t most = 0;
        for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
            most = votes[letter] > most ? votes[letter] : most;
        double lead = (double)most / (double)total;
        double odd = ODD_SPELLING * lead * lead * lead + ODD_WORD[game->options.lang] / count;
        for (int letter = 0; letter < HANGMAN_LETTERS; letter++)
            blanks->chances[blanks->count][letter] =
                (1 - odd) * (double)votes[letter] / (double)total +
                odd * (untried >> letter & 1) / games_count_bits(untried);
        blanks->count++;
    }
}

double hangman_blanks_chance(const hangman_blanks *blanks, int letter)
{
    double chance = 0;
    for (int blank = 0; blank < blanks->count; blank++) {
        double here = blanks->chances[blank][letter];
        chance += (1 - chance) * here * (1 + VARIETY * chance * (1 - here));
    }
    return chance;
}

int hangman_blanks_draw(const hangman_blanks *blanks, int blank, games_rng *rng)
{
    double left = (double)games_rng_below(rng, CERTAIN) / CERTAIN;
    int letter = 0;
    while ((left -= blanks->chances[blank][letter]) >= 0)
        letter++;
    return letter;
}
