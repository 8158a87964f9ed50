/* What players call the cards, the characters and the roles, and what each does. */
#include "games/bang/words/words.h"

#include "games/bang/words/phrases.h"

const games_phrases bang_card_words[] = {
    {"en", bang_cards_en_phrases}, {"fr", bang_cards_fr_phrases}, {NULL, NULL}};

static const char *card_phrase(const char *lang, const char *key)
{
    games_phrasebook book = games_book_with(games_book_for(lang), "bang_cards", bang_card_words);
    book.sorted_count = bang_card_phrase_count;
    return games_phrase_text(&book, key);
}

/* NULL for a NULL name. */
static const char *look_up(const char *lang, const char *group, const char *name, const char *part)
{
    if (name == NULL)
        return NULL;
    return card_phrase(lang, KEY("bang_cards.%s.%s.%s", group, name, part));
}

const char *bang_kind_title(bang_kind kind, const char *lang)
{
    return look_up(lang, "kind", bang_kind_name(kind), "title");
}

const char *bang_kind_help(bang_kind kind, const char *lang)
{
    return look_up(lang, "kind", bang_kind_name(kind), "help");
}

const char *bang_character_title(bang_character character, const char *lang)
{
    return look_up(lang, "character", bang_character_name(character), "title");
}

const char *bang_character_help(bang_character character, const char *lang)
{
    return look_up(lang, "character", bang_character_name(character), "help");
}

const char *bang_role_title(bang_role role, const char *lang)
{
    return look_up(lang, "role", bang_role_name(role), "title");
}

const char *bang_role_help(bang_role role, const char *lang)
{
    return look_up(lang, "role", bang_role_name(role), "help");
}

const char *bang_game_role_help(const bang_game *game, bang_role role, const char *lang)
{
    if (game == NULL)
        return NULL;
    if (!bang_is_game_for_three(game) || role == BANG_SHERIFF || bang_role_name(role) == NULL)
        return bang_role_help(role, lang);
    /* With two left alive, the winner has killed the role that it hunts. */
    bool hunts = game->living_count > (bang_game_is_over(game) ? 1 : 2);
    return hunts ? look_up(lang, "role", bang_role_name(role), "hunt")
                 : look_up(lang, "role", "any", "outlive");
}

size_t bang_card_title(bang_card card, const char *lang, char *buffer, size_t size)
{
    static const char *const suits[] = {
        [BANG_CLUBS] = "♣", [BANG_DIAMONDS] = "♦", [BANG_HEARTS] = "♥", [BANG_SPADES] = "♠"};
    games_writer out = games_writer_on(buffer, size);
    if (!bang_is_card(card))
        return 0;
    char rank[sizeof "13"];
    games_writer rank_out = games_writer_on(rank, sizeof rank);
    games_write_number(&rank_out, card.rank);
    const char *letter = card_phrase(lang, KEY("bang_cards.rank.%s", rank));
    games_write(&out, bang_kind_title(card.kind, lang));
    games_write_char(&out, ' ');
    games_write(&out, letter != NULL ? letter : rank);
    games_write(&out, suits[card.suit]);
    return out.length;
}

bang_title bang_title_of(const games_teller *teller, bang_card card)
{
    bang_title title;
    bang_card_title(card, teller->book->code, title.text, sizeof title.text);
    return title;
}

static games_slot slot_or_empty(const char *slot, const char *words)
{
    return WORDS(slot, words != NULL ? words : "");
}

games_slot bang_kind_slot(const games_teller *teller, const char *slot, bang_kind kind)
{
    return slot_or_empty(slot, bang_kind_title(kind, teller->book->code));
}

games_slot bang_character_slot(const games_teller *teller, const char *slot, bang_character who)
{
    return WORDS(slot, bang_character_title(who, teller->book->code));
}

games_slot bang_role_slot(const games_teller *teller, const char *slot, bang_role role)
{
    return slot_or_empty(slot, bang_role_title(role, teller->book->code));
}

games_slot bang_one_of_role_slot(const games_teller *teller, const char *slot, bang_role role)
{
    return slot_or_empty(slot, look_up(teller->book->code, "role", bang_role_name(role), "one"));
}
