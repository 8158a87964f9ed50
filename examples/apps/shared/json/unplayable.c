#include "unplayable.h"

#include "fields.h"
#include "shared/text/phrase.h"

static json_t *sentence(games_status status, const char *lang)
{
    return json_sprintf("%s.", games_status_text(status, lang));
}

/* A line for each reason, with the other living seats that it holds for. */
static json_t *reasons_by_seat(const bang_game *game, int viewer, bang_card card, bool in_play,
                               const json_t *names, const char *lang)
{
    games_status found[BANG_MAX_PLAYERS] = {GAMES_OK};
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++)
        if (seat != viewer && bang_game_is_alive(game, seat))
            found[seat] = bang_game_check_card(game, viewer, card, in_play, seat);
    phrase lines = {""};
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++) {
        games_status status = found[seat];
        if (status == GAMES_OK)
            continue;
        append(&lines, "%s%s", *lines.text != '\0' ? "\n" : "", games_status_text(status, lang));
        for (int other = seat; other < BANG_MAX_PLAYERS; other++) {
            if (found[other] == status) {
                append(&lines, "%s%s", other == seat ? " (" : ", ",
                       json_string_value(json_array_get(names, (size_t)other)));
                found[other] = GAMES_OK;
            }
        }
        append(&lines, ").");
    }
    return json_string(lines.text);
}

static json_t *with_reason(json_t *all, bang_card card, json_t *reason)
{
    char name[GAMES_MAX_MOVE_NAME + 1];
    bang_card_name(card, name, sizeof name);
    return with_field(all, name, reason);
}

json_t *unplayable_cards(const bang_game *game, const json_t *names, const char *lang)
{
    int seat = bang_game_to_move(game);
    bang_card hand[BANG_MAX_CARDS];
    json_t *all = names != NULL ? json_object() : NULL;
    for (size_t i = 0, held = bang_game_hand(game, seat, seat, hand, BANG_MAX_CARDS);
         all != NULL && i < held; i++) {
        games_status status = bang_game_check_card(game, seat, hand[i], false, GAMES_NOBODY);
        if (status == GAMES_ERR_NEEDS_TARGET)
            all =
                with_reason(all, hand[i], reasons_by_seat(game, seat, hand[i], false, names, lang));
        else if (status == GAMES_ERR_NOT_NOW) /* The question is not about the hand. */
            all = with_reason(all, hand[i], json_string(""));
        else if (status != GAMES_OK)
            all = with_reason(all, hand[i], sentence(status, lang));
    }
    return all;
}

json_t *unusable_cards(const bang_game *game, int viewer, const json_t *names, const char *lang)
{
    bang_card cards[BANG_MAX_CARDS];
    json_t *all = names != NULL ? json_object() : NULL;
    size_t laid = bang_game_in_play(game, viewer, cards, BANG_MAX_CARDS);
    for (size_t i = 0; all != NULL && i < laid; i++) {
        if (!bang_kind_is_green(cards[i].kind))
            continue;
        games_status status = bang_game_is_over(game) ? GAMES_ERR_NOT_NOW
                                                      : bang_game_check_card(game, viewer, cards[i],
                                                                             true, GAMES_NOBODY);
        if (status == GAMES_ERR_NEEDS_TARGET)
            all = with_reason(all, cards[i],
                              reasons_by_seat(game, viewer, cards[i], true, names, lang));
        else if (status != GAMES_OK)
            all = with_reason(all, cards[i], sentence(status, lang));
    }
    size_t fresh = bang_game_fresh(game, bang_game_turn(game), cards, BANG_MAX_CARDS);
    for (size_t i = 0; i < fresh; i++)
        all = with_reason(all, cards[i], sentence(GAMES_ERR_NOT_READY, lang));
    return all;
}
