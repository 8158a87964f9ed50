#include "choices.h"

#include "console/fail.h"

#include <stdlib.h>

static bool takes_a_card(bang_verb verb)
{
    return verb == BANG_VERB_PLAY_AT_HAND || verb == BANG_VERB_PLAY_AT_CARD;
}

static bool is_aimed(bang_verb verb)
{
    return verb == BANG_VERB_PLAY_AT_SEAT || takes_a_card(verb);
}

static bang_verb unaimed(bang_verb verb)
{
    return is_aimed(verb) ? BANG_VERB_PLAY : verb;
}

bool is_same_card(const bang_game *game, bang_card a, bang_card b)
{
    bang_question_type asked = bang_game_question(game).type;
    bool exact = asked == BANG_ASK_FLIP || asked == BANG_ASK_RETURN;
    return a.kind == b.kind && (!exact || (a.rank == b.rank && a.suit == b.suit));
}

bool leads_to(const bang_game *game, choice so_far, bang_move move)
{
    bang_move chosen = so_far.move;
    if (so_far.stage == CHOSE_NOTHING)
        return true;
    if (unaimed(chosen.verb) != unaimed(move.verb) || !is_same_card(game, chosen.card, move.card))
        return false;
    if (so_far.stage == CHOSE_CARD)
        return true;
    return chosen.target == move.target &&
           (so_far.stage == CHOSE_TARGET ||
            (chosen.verb == move.verb && chosen.target_card.kind == move.target_card.kind));
}

static choice next_step(choice so_far, bang_move move)
{
    if (so_far.stage == CHOSE_NOTHING)
        return (choice){is_aimed(move.verb) ? CHOSE_CARD : CHOSE_ALL, move};
    move.card = so_far.move.card;
    bool more = so_far.stage == CHOSE_CARD && takes_a_card(move.verb);
    return (choice){more ? CHOSE_TARGET : CHOSE_ALL, move};
}

/* The menus keep their order whatever that of the legal moves: cards by kind, then healing, then
 * giving up; other players in turn order, then oneself; a hand, then the cards in play. */
static int place_in_menu(const bang_game *game, choice so_far, bang_move move)
{
    int players = bang_game_players(game);
    if (so_far.stage == CHOSE_TARGET)
        return (int)move.target_card.kind;
    if (so_far.stage == CHOSE_CARD || move.verb == BANG_VERB_DRAW_HAND)
        return 1 + (move.target + players - bang_game_to_move(game) - 1) % players;
    if (move.verb == BANG_VERB_END || move.verb == BANG_VERB_PASS ||
        move.verb == BANG_VERB_DRAW_DISCARD)
        return MAX_ENTRIES - 1;
    return move.verb == BANG_VERB_HEAL ? MAX_ENTRIES - 2 : (int)move.card.kind;
}

static void add_entry(const bang_game *game, menu *list, choice so_far, bang_move move)
{
    for (size_t i = 0; i < list->count; i++)
        if (leads_to(game, list->entries[i], move))
            return;
    if (list->count < MAX_ENTRIES)
        list->entries[list->count++] = next_step(so_far, move);
}

menu menu_after(const bang_game *game, choice so_far)
{
    int seat = bang_game_to_move(game);
    size_t count = bang_game_legal(game, seat, NULL, 0);
    bang_move *moves = require(calloc(count + 1, sizeof *moves));
    bang_game_legal(game, seat, moves, count);
    menu list = {.count = 0};
    for (int place = 0; place < MAX_ENTRIES; place++)
        for (size_t i = 0; i < count; i++)
            if (place_in_menu(game, so_far, moves[i]) == place && leads_to(game, so_far, moves[i]))
                add_entry(game, &list, so_far, moves[i]);
    free(moves);
    return list;
}

static int count_living(const bang_game *game)
{
    int living = 0;
    for (int seat = 0; seat < bang_game_players(game); seat++)
        living += bang_game_is_alive(game, seat);
    return living;
}

/* A lone target may be a friend, so it is asked for until a single opponent is left. */
static bool goes_without_asking(const bang_game *game, choice so_far, bang_move only)
{
    return so_far.stage == CHOSE_TARGET || !is_aimed(only.verb) ||
           (count_living(game) == 2 && only.target != bang_game_to_move(game));
}

choice settled(const bang_game *game, choice so_far)
{
    while (so_far.stage == CHOSE_CARD || so_far.stage == CHOSE_TARGET) {
        menu list = menu_after(game, so_far);
        if (list.count != 1 || !goes_without_asking(game, so_far, list.entries[0].move))
            break;
        so_far = list.entries[0];
    }
    return so_far;
}

static games_status check_aimed(const bang_game *game, bang_move move, int target)
{
    move.verb = BANG_VERB_PLAY_AT_SEAT;
    move.target = target;
    games_status status = bang_game_check(game, move);
    move.verb = BANG_VERB_PLAY_AT_HAND;
    return status == GAMES_ERR_NEEDS_TARGET_CARD ? bang_game_check(game, move) : status;
}

games_status why_not(const bang_game *game, choice so_far)
{
    if (so_far.stage == CHOSE_TARGET)
        return check_aimed(game, so_far.move, so_far.move.target);
    games_status status = bang_game_check(game, so_far.move);
    if (so_far.stage == CHOSE_ALL ||
        (status != GAMES_ERR_NEEDS_TARGET && status != GAMES_ERR_NEEDS_TARGET_CARD))
        return status;
    /* No target will do, so give the reason for the next player. */
    int target = bang_game_to_move(game);
    do
        target = (target + 1) % bang_game_players(game);
    while (!bang_game_is_alive(game, target));
    return check_aimed(game, so_far.move, target);
}
