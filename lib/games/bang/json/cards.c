#include "games/bang/json/cards.h"

#include "games/bang/names/cards.h"
#include "games/bang/rules/rulebook.h"
#include "json/write.h"

void bang_json_card(games_writer *out, const char *key, bang_card card)
{
    char name[BANG_MAX_CARD_NAME];
    games_json_string(out, key, bang_card_name(card, name, sizeof name) > 0 ? name : NULL);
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
    for (int i = 0, count = games_field_count(array, 0, most); i < count; i++) {
        char name[BANG_MAX_CARD_NAME];
        games_field item = games_field_item(array, i);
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
            char name[sizeof "10C"];
            games_writer name_out = games_writer_on(name, sizeof name);
            bang_write_rank_and_suit(cards->cards[i], &name_out);
            games_json_string(out, NULL, name);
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
        for (int i = 0, count = games_field_count(array, 1, BANG_MAX_CARDS - list.count); i < count;
             i++) {
            char name[sizeof "10C"];
            games_field item = games_field_item(array, i);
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
