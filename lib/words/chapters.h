/* The chapters that every language must have: a missing one fails the link. */
#ifndef LIB_WORDS_CHAPTERS_H
#define LIB_WORDS_CHAPTERS_H

#include "each_game.h"
#include "words/phrasebook.h"

#include <stddef.h>

// clang-format off
#define EACH_CHAPTER(use, lang)                                                                    \
    use(lang, common)                                                                              \
    use(lang, status)                                                                              \
    use(lang, error)                                                                               \
    use(lang, bang_cards)                                                                          \
    EACH_GAME(use##_OF_GAME, lang)
// clang-format on

#define DECLARE_CHAPTER(lang, name) extern const games_phrase games_##lang##_##name[];
#define LIST_CHAPTER(lang, name) {#name, games_##lang##_##name},
#define DECLARE_CHAPTER_OF_GAME(lang, id, name, prefix) DECLARE_CHAPTER(lang, name)
#define LIST_CHAPTER_OF_GAME(lang, id, name, prefix) LIST_CHAPTER(lang, name)

#endif
