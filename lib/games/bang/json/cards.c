#include "games/bang/json/cards.h"

#include "games/bang/names/cards.h"
#include "games/bang/rules/rulebook.h"
#include "json/write.h"

void bang_json_card(games_writer *out, const char *key, bang_card card)
{
    if (!bang_is_card(card)) {
        games_json_null(out, key);
        return;
    }
    games_json_plain(out, key);
    bang_write_face(bang_card_face(card), out);
    games_json_end_plain(out);
}

void bang_json_cards(games_writer *out, const char *key, const bang_card *cards, size_t count)
{
    games_json_array(out, key);
    for (size_t i = 0; i < count; i++)
        bang_json_card(out, NULL, cards[i]);
    games_json_end_array(out);
}

bang_list bang_field_cards(const bang_game *game, games_field array, int most)
{
    bang_list list = {0};
    GAMES_FOR_ITEMS (item, array, 0, most) {
        char name[BANG_MAX_CARD_NAME];
        bang_face card = 0;
        games_field_check(item, bang_read_face(games_field_text(item, name, sizeof name), &card));
        if (games_field_require(item, (int)bang_kind_of(card) <= bang_last_kind(game->dodge_city)))
            bang_list_add(&list, card);
    }
    return list;
}

void bang_json_by_kind(games_writer *out, const char *key, const bang_list *cards)
{
    games_json_object(out, key);
    for (int i = 0; i < cards->count;) {
        bang_kind kind = bang_kind_of(cards->cards[i]);
        games_json_array(out, bang_kind_name(kind));
        for (; i < cards->count && bang_kind_of(cards->cards[i]) == kind; i++) {
            games_json_plain(out, NULL);
            bang_write_rank_and_suit(cards->cards[i], out);
            games_json_end_plain(out);
        }
        games_json_end_array(out);
    }
    games_json_end_object(out);
}

bang_list bang_field_by_kind(const bang_game *game, games_field object)
{
    bang_list list = {0};
    int kinds = 0;
    for (bang_kind kind = BANG_BANG; (int)kind <= bang_last_kind(game->dodge_city); kind++) {
        if (!games_field_has(object, bang_kind_name(kind)))
            continue;
        kinds++;
        games_field array = games_field_at(object, bang_kind_name(kind));
        GAMES_FOR_ITEMS (item, array, 1, BANG_MAX_CARDS - list.count) {
            char name[sizeof "10C"];
            bang_face card = 0;
            if (games_field_check(item,
                                  bang_read_rank_and_suit(games_field_text(item, name, sizeof name),
                                                          kind, &card)))
                bang_list_add(&list, card);
        }
    }
    /* An unknown key here would be cards that go missing. */
    games_field_require(object, kinds == games_field_size(object));
    bang_list_sort(&list);
    return list;
}
