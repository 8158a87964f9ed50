/* Every list of phrases in the library. */
#ifndef TESTS_WORDS_CHAPTERS_H
#define TESTS_WORDS_CHAPTERS_H

#include "engine/catalog.h"
#include "games/bang/words/words.h"

typedef struct chapter {
    const char *name; /* NULL past the last. */
    const games_phrase *phrases;
} chapter;

static inline chapter chapter_at(const games_phrasebook *book, size_t index)
{
    chapter shared[] = {{"common", book->common},
                        {"status", book->status},
                        {"error", book->error},
                        {"bang_cards", games_phrases_in(bang_card_words, book->code)}};
    if (index < COUNT_OF(shared))
        return shared[index];
    const games_rules *game = games_game_at(NULL, index - COUNT_OF(shared));
    return game != NULL ? (chapter){game->name, games_phrases_in(game->words, book->code)}
                        : (chapter){NULL, NULL};
}

#endif
