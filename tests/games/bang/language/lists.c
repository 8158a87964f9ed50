#include "lists.h"

#include "support/files.h"
#include "support/play.h"

#include <criterion/criterion.h>

#include <stdlib.h>
#include <string.h>

char **split(const char *text, const char *separators)
{
    char **parts = scratch_memory((strlen(text) / 2 + 2) * sizeof *parts);
    char *rest = NULL;
    parts[0] = strtok_r(formatted("%s", text), separators, &rest);
    for (size_t i = 0; parts[i] != NULL; i++)
        parts[i + 1] = strtok_r(NULL, separators, &rest);
    return parts;
}

const char *appended(const char *list, const char *item)
{
    return formatted("%s%s%s", list, *list != '\0' && *item != '\0' ? "," : "", item);
}

static int compare_texts(const void *a, const void *b)
{
    return strcmp(*(char *const *)a, *(char *const *)b);
}

const char *sorted(const char *list)
{
    char **items = split(list, ",");
    size_t count = 0;
    while (items[count] != NULL)
        count++;
    qsort(items, count, sizeof *items, compare_texts);
    const char *result = "";
    for (size_t i = 0; i < count; i++)
        result = appended(result, items[i]);
    return result;
}

bang_card card_named(const char *name)
{
    bang_card card;
    cr_assert_eq(bang_card_parse(name, &card), GAMES_OK, "no card is named '%s'", name);
    return card;
}

const char *name_of(bang_card card)
{
    char name[32];
    bang_card_name(card, name, sizeof name);
    return formatted("%s", name);
}

const pile *pile_of(const char *list)
{
    pile *result = scratch_memory(sizeof *result);
    for (char **name = split(list, ","); *name != NULL; name++) {
        cr_assert_lt(result->count, BANG_MAX_CARDS);
        result->cards[result->count++] = card_named(*name);
    }
    return result;
}

const char *list_of(const bang_card *cards, size_t count)
{
    const char *list = "";
    for (size_t i = 0; i < count; i++)
        list = appended(list, name_of(cards[i]));
    return list;
}

#define RETURN_LIST_OF(call, ...)                                                                  \
    bang_card cards[BANG_MAX_CARDS];                                                               \
    return list_of(cards, call(__VA_ARGS__, cards, BANG_MAX_CARDS))

const char *hand_list(const bang_game *game, int viewer, int seat)
{
    RETURN_LIST_OF(bang_game_hand, game, viewer, seat);
}

const char *in_play_list(const bang_game *game, int seat)
{
    RETURN_LIST_OF(bang_game_in_play, game, seat);
}

const char *fresh_list(const bang_game *game, int seat)
{
    RETURN_LIST_OF(bang_game_fresh, game, seat);
}

const char *draw_list(const bang_game *game, int viewer)
{
    RETURN_LIST_OF(bang_game_draw_pile, game, viewer);
}

const char *discard_list(const bang_game *game)
{
    RETURN_LIST_OF(bang_game_discard_pile, game);
}

const char *offered_list(const bang_game *game, int viewer)
{
    RETURN_LIST_OF(bang_game_offered, game, viewer);
}

const char *legal_list(const bang_game *game, int viewer)
{
    size_t count = bang_game_legal(game, viewer, NULL, 0);
    bang_move *moves = scratch_memory(count * sizeof *moves);
    cr_assert_eq(bang_game_legal(game, viewer, moves, count), count);
    const char *list = "";
    for (size_t i = 0; i < count; i++)
        list = appended(list,
                        move_name(bang_game_as_const_state(game), bang_move_to_action(moves[i])));
    return list;
}

const char *winner_list(const bang_game *game)
{
    int seats[BANG_MAX_PLAYERS];
    size_t count = bang_game_winners(game, seats, BANG_MAX_PLAYERS);
    const char *list = "";
    for (size_t i = 0; i < count; i++)
        list = appended(list, formatted("%d", seats[i]));
    return list;
}

const char *all_cards(const bang_game *game)
{
    const char *list = appended(draw_list(game, GAMES_EVERYTHING), discard_list(game));
    list = appended(list, offered_list(game, GAMES_EVERYTHING));
    for (int seat = 0; seat < bang_game_players(game); seat++) {
        list = appended(list, hand_list(game, GAMES_EVERYTHING, seat));
        list = appended(list, in_play_list(game, seat));
    }
    return sorted(list);
}
