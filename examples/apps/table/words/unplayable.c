#include "unplayable.h"

#include "shared/text/phrase.h"
#include "table/common/fields.h"
#include "table/common/settings.h"

#include <stdlib.h>

enum { NO_TARGET = GAMES_MAX_SEATS };

/* Whether a refusal only says that the card is not used in that way. */
static bool is_beside_the_point(games_status status)
{
    return status == GAMES_ERR_NOT_A_MOVE || status == GAMES_ERR_NOT_NOW ||
           status == GAMES_ERR_NEEDS_TARGET || status == GAMES_ERR_NEEDS_TARGET_CARD ||
           status == GAMES_ERR_TAKES_NO_TARGET || status == GAMES_ERR_TARGET_SELF ||
           status == GAMES_ERR_TARGET_DEAD;
}

/* Notes what stops the card: at each target, or whatever the target. GAMES_OK is nothing noted. */
static void try_verb(const bang_game *game, bang_move move, games_status found[NO_TARGET + 1])
{
    bang_move used;
    if (bang_move_from_action(bang_move_to_action(move), &used) != GAMES_OK ||
        used.card.kind == BANG_NO_CARD)
        return;
    bool aimed = used.target != GAMES_NOBODY;
    for (move.target = 0; move.target < (aimed ? bang_game_players(game) : 1); move.target++) {
        games_status status = bang_game_check(game, move);
        games_status *noted = &found[aimed ? move.target : NO_TARGET];
        if (*noted == GAMES_OK && !is_beside_the_point(status))
            *noted = status;
    }
}

static json_t *sentence(games_status status, const char *lang)
{
    return json_sprintf("%s.", games_status_text(status, lang));
}

static json_t *reasons(games_status found[NO_TARGET + 1], const json_t *names, const char *lang)
{
    if (found[NO_TARGET] != GAMES_OK)
        return sentence(found[NO_TARGET], lang);
    phrase lines = {""};
    for (int seat = 0; seat < NO_TARGET; seat++) {
        games_status status = found[seat];
        if (status == GAMES_OK)
            continue;
        append(&lines, "%s%s", *lines.text != '\0' ? "\n" : "", games_status_text(status, lang));
        for (int other = seat; other < NO_TARGET; other++) {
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

static json_t *why_not_played(const bang_game *game, bang_card card, const json_t *names,
                              const char *lang)
{
    games_status found[NO_TARGET + 1] = {GAMES_OK};
    for (bang_verb verb = BANG_VERB_PLAY; verb <= BANG_VERB_RETURN; verb++)
        try_verb(game, (bang_move){.verb = verb, .card = card}, found);
    return reasons(found, names, lang);
}

static json_t *why_not_used(const bang_game *game, bang_card card, const json_t *names,
                            const char *lang)
{
    games_status found[NO_TARGET + 1] = {GAMES_OK};
    try_verb(game, (bang_move){.verb = BANG_VERB_ANSWER, .card = card}, found);
    if (found[NO_TARGET] == GAMES_ERR_NOT_IN_HAND) /* True, but it lies in play. */
        found[NO_TARGET] = GAMES_ERR_WRONG_ANSWER;
    for (bang_verb verb = BANG_VERB_USE; verb <= BANG_VERB_USE_AT_CARD; verb++)
        try_verb(game, (bang_move){.verb = verb, .card = card}, found);
    for (int i = 0; i <= NO_TARGET; i++)
        if (found[i] != GAMES_OK)
            return reasons(found, names, lang);
    return sentence(GAMES_ERR_NOT_NOW, lang);
}

static json_t *with_reason(json_t *all, bang_card card, json_t *reason)
{
    char name[GAMES_MAX_MOVE_NAME + 1];
    bang_card_name(card, name, sizeof name);
    return with_field(all, name, reason);
}

static bool is_in(const bang_move *moves, size_t count, bang_card card)
{
    for (const bang_move *move = moves; move < moves + count; move++)
        if (move->card.kind == card.kind && move->card.rank == card.rank &&
            move->card.suit == card.suit)
            return true;
    return false;
}

/* The caller frees them. NULL if memory runs out. */
static bang_move *legal_moves(const bang_game *game, int viewer, size_t *count)
{
    *count = bang_game_legal(game, viewer, NULL, 0);
    bang_move *legal = malloc((*count + 1) * sizeof *legal);
    if (legal != NULL)
        bang_game_legal(game, viewer, legal, *count);
    return legal;
}

json_t *unplayable_cards(const bang_game *game, const json_t *names, const char *lang)
{
    int seat = bang_game_to_move(game);
    size_t count = 0;
    bang_move *legal = names != NULL ? legal_moves(game, seat, &count) : NULL;
    if (legal == NULL)
        return NULL;
    bang_card hand[BANG_MAX_CARDS];
    json_t *all = json_object();
    for (size_t i = 0, held = bang_game_hand(game, seat, seat, hand, BANG_MAX_CARDS); i < held; i++)
        if (!is_in(legal, count, hand[i]))
            all = with_reason(all, hand[i], why_not_played(game, hand[i], names, lang));
    free(legal);
    return all;
}

json_t *unusable_cards(const bang_game *game, int viewer, const json_t *names, const char *lang)
{
    size_t count = 0;
    bang_move *legal = names != NULL ? legal_moves(game, viewer, &count) : NULL;
    if (legal == NULL)
        return NULL;
    bang_card cards[BANG_MAX_CARDS];
    json_t *all = json_object();
    size_t laid = viewer >= 0 ? bang_game_in_play(game, viewer, cards, BANG_MAX_CARDS) : 0;
    for (size_t i = 0; i < laid; i++)
        if (bang_kind_is_green(cards[i].kind) && !is_in(legal, count, cards[i]))
            all = with_reason(all, cards[i],
                              count > 0 ? why_not_used(game, cards[i], names, lang)
                                        : sentence(GAMES_ERR_NOT_NOW, lang));
    free(legal);
    size_t fresh = bang_game_fresh(game, bang_game_turn(game), cards, BANG_MAX_CARDS);
    for (size_t i = 0; i < fresh; i++)
        all = with_reason(all, cards[i], sentence(GAMES_ERR_NOT_READY, lang));
    return all;
}
