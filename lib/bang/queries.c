/* What a front end may ask of a game. */
#include "bang/rules.h"

static bool has_seat(const bang_game *game, int seat)
{
    return game != NULL && games_is_seat(&game->base, seat);
}

static bool has_viewer(const bang_game *game, int viewer)
{
    return game != NULL && games_is_viewer(&game->base, viewer);
}

static bang_card card_of(const bang_game *game, bang_id card)
{
    return bang_face_card(bang_face_of(game, card));
}

bang_question bang_game_question(const bang_game *game)
{
    if (bang_game_to_move(game) == GAMES_NOBODY)
        return (bang_question){BANG_ASK_NOTHING, GAMES_NOBODY, GAMES_NOBODY, BANG_NO_CARD, 0};
    bang_task task = bang_top_task(game);
    return (bang_question){task.type, task.seat, task.other, task.cause, task.count};
}

bang_kind bang_game_resolving(const bang_game *game)
{
    bool is_resolving = game != NULL && game->tasks[0].type == BANG_JOB_AFTER_CARD;
    return is_resolving ? (bang_kind)game->tasks[0].cause : BANG_NO_CARD;
}

int bang_game_to_move(const bang_game *game)
{
    return game != NULL ? game->base.to_move : GAMES_NOBODY;
}

int bang_game_turn(const bang_game *game)
{
    return game != NULL ? game->turn : GAMES_NOBODY;
}

int bang_game_bangs_played(const bang_game *game)
{
    return game != NULL ? game->bangs_played : 0;
}

bool bang_game_is_over(const bang_game *game)
{
    return game != NULL && games_is_over(&game->base);
}

size_t bang_game_winners(const bang_game *game, int *out, size_t capacity)
{
    size_t count = 0;
    for (int seat = 0; has_seat(game, seat); seat++)
        if (bang_set_has(game->winners, seat))
            LIST_ADD(out, capacity, count, seat);
    return count;
}

int bang_game_players(const bang_game *game)
{
    return game != NULL ? game->base.players : 0;
}

bool bang_game_is_open(const bang_game *game)
{
    return game != NULL && game->onlookers != 0;
}

int bang_game_role_count(const bang_game *game, bang_role role)
{
    int count = 0;
    for (int seat = 0; has_seat(game, seat); seat++)
        count += game->seats[seat].role == role;
    return count;
}

bang_character bang_game_character(const bang_game *game, int seat)
{
    return has_seat(game, seat) ? game->seats[seat].character : BANG_NO_CHARACTER;
}

bang_role bang_game_role(const bang_game *game, int viewer, int seat)
{
    bool seen =
        has_seat(game, seat) && has_viewer(game, viewer) && bang_sees_role(game, viewer, seat);
    return seen ? game->seats[seat].role : BANG_NO_ROLE;
}

bool bang_game_is_alive(const bang_game *game, int seat)
{
    return has_seat(game, seat) && bang_is_alive(game, seat);
}

int bang_game_life(const bang_game *game, int seat)
{
    return has_seat(game, seat) && game->seats[seat].life > 0 ? game->seats[seat].life : 0;
}

int bang_game_max_life(const bang_game *game, int seat)
{
    return has_seat(game, seat) ? game->seats[seat].max_life : 0;
}

size_t bang_game_hand_count(const bang_game *game, int seat)
{
    return has_seat(game, seat) ? game->seats[seat].hand.count : 0;
}

static size_t list_known(const bang_game *game, int viewer, bang_chain chain, bang_card *out,
                         size_t capacity)
{
    size_t count = 0;
    for (bang_id card = chain.first; card != 0; card = bang_next(game, card))
        if (bang_knows(game, viewer, card))
            LIST_ADD(out, capacity, count, card_of(game, card));
    return count;
}

size_t bang_game_hand(const bang_game *game, int viewer, int seat, bang_card *out, size_t capacity)
{
    if (!has_seat(game, seat) || !has_viewer(game, viewer))
        return 0;
    return list_known(game, viewer, game->seats[seat].hand, out, capacity);
}

size_t bang_game_in_play(const bang_game *game, int seat, bang_card *out, size_t capacity)
{
    size_t count = 0;
    for (int slot = 0; has_seat(game, seat) && slot < BANG_SLOTS; slot++)
        if (game->seats[seat].in_play[slot] != 0)
            LIST_ADD(out, capacity, count, card_of(game, game->seats[seat].in_play[slot]));
    return count;
}

size_t bang_game_draw_count(const bang_game *game)
{
    return game != NULL ? game->draw_pile.count : 0;
}

size_t bang_game_draw_pile(const bang_game *game, int viewer, bang_card *out, size_t capacity)
{
    return has_viewer(game, viewer) ? list_known(game, viewer, game->draw_pile, out, capacity) : 0;
}

size_t bang_game_discard_pile(const bang_game *game, bang_card *out, size_t capacity)
{
    if (game == NULL)
        return 0;
    size_t place = game->discard_pile.count;
    for (bang_id card = game->discard_pile.first; card != 0; card = bang_next(game, card))
        if (--place < capacity && out != NULL)
            out[place] = card_of(game, card);
    return game->discard_pile.count;
}

size_t bang_game_offered_count(const bang_game *game)
{
    return game != NULL ? game->offered_count : 0;
}

size_t bang_game_offered(const bang_game *game, int viewer, bang_card *out, size_t capacity)
{
    size_t count = 0;
    for (int i = 0; has_viewer(game, viewer) && i < game->offered_count; i++)
        if (bang_knows(game, viewer, game->offered[i]))
            LIST_ADD(out, capacity, count, card_of(game, game->offered[i]));
    return count;
}

int bang_game_distance(const bang_game *game, int seat, int target)
{
    bool apart =
        seat != target && bang_game_is_alive(game, seat) && bang_game_is_alive(game, target);
    return apart ? bang_distance(game, seat, target) : 0;
}

int bang_game_range(const bang_game *game, int seat)
{
    return has_seat(game, seat) ? bang_range(game, seat) : 0;
}

int bang_game_attacks(const bang_game *game, int seat, int target)
{
    return has_seat(game, seat) && has_seat(game, target) ? game->attacks[seat][target] : 0;
}

int bang_game_favours(const bang_game *game, int seat, int target)
{
    return has_seat(game, seat) && has_seat(game, target) ? game->favours[seat][target] : 0;
}

bool bang_kind_is_blue(bang_kind kind)
{
    return bang_is_kind(kind) && bang_is_blue(kind);
}

int bang_kind_range(bang_kind kind)
{
    return bang_is_kind(kind) ? bang_kinds[kind].range : 0;
}
