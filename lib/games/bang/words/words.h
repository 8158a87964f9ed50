/* Bang! in words: the parts of its narrator, and the slots that they share. */
#ifndef LIB_GAMES_BANG_WORDS_WORDS_H
#define LIB_GAMES_BANG_WORDS_WORDS_H

#include "games/bang/names/moves.h"
#include "games/bang/rules/rulebook.h"
#include "narration/teller.h"

extern const games_narrator bang_narrator;

static inline const bang_game *bang_told(const games_teller *teller)
{
    return (const bang_game *)teller->state;
}

/* A card's title. Its text lasts until the end of the statement. */
typedef struct bang_title {
    char text[64];
} bang_title;

/* titles.c. Each gives "" for no card or no role. */
bang_title bang_title_of(const games_teller *teller, bang_card card);
games_slot bang_kind_slot(const games_teller *teller, const char *slot, bang_kind kind);
games_slot bang_character_slot(const games_teller *teller, const char *slot, bang_character who);
games_slot bang_role_slot(const games_teller *teller, const char *slot, bang_role role);
/* With its article: "an Outlaw", "the Sheriff". */
games_slot bang_one_of_role_slot(const games_teller *teller, const char *slot, bang_role role);

#define CARD(slot, teller, card) WORDS(slot, bang_title_of(teller, card).text)

/* prompt.c: how many cards of the seat that is attacked would answer. */
int bang_answers_held(const bang_game *game);

void bang_say_overview(const games_teller *teller, games_writer *out);
void bang_say_prompt(const games_teller *teller, games_writer *out);
void bang_say_label(const games_teller *teller, games_action action, games_writer *out);
void bang_say_verdict(const games_teller *teller, games_writer *out);
void bang_say_sentence(const games_teller *teller, games_story story, games_writer *out);

/* The titles and the help of cards, characters and roles. */
extern const games_phrases bang_card_words[];

#endif
