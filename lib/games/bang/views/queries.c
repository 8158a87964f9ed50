/* What a front end may ask of a game. */
#include "games/bang/rules/distance.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/play.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/hands.h"
#include "text/writer.h"

static bool has_seat(const bang_game *game, int seat)
{
    return game != NULL && games_is_seat(&game->base, seat);
}

static bool has_viewer(const bang_game *game, int viewer)
{
    return game != NULL && games_is_viewer(&game->base, viewer);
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
    return game != NULL ? bang_kind_under_way(game) : BANG_NO_CARD;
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
        if (BANG_HAS(game->winners, seat))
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

bool bang_game_has_dodge_city(const bang_game *game)
{
    return game != NULL && game->dodge_city;
}

bool bang_game_has_kind(const bang_game *game, bang_kind kind)
{
    return game != NULL && bang_is_kind(kind) && (int)kind <= bang_last_kind(game->dodge_city);
}

bool bang_game_has_character(const bang_game *game, bang_character character)
{
    return game != NULL && (unsigned)character <= (unsigned)bang_last_character(game->dodge_city);
}

int bang_game_role_count(const bang_game *game, bang_role role)
{
    return game != NULL ? games_count_bits(bang_seats_with(game, role)) : 0;
}

size_t bang_game_name(const bang_game *game, int seat, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (has_seat(game, seat))
        games_write(&out, game->names[seat]);
    return out.length;
}

bang_character bang_game_character(const bang_game *game, int seat)
{
    return has_seat(game, seat) ? game->seats[seat].character : BANG_NO_CHARACTER;
}

bang_character bang_game_copies(const bang_game *game, int seat)
{
    return has_seat(game, seat) ? bang_copied_by(game, seat) : BANG_NO_CHARACTER;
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
    return has_seat(game, seat) ? (size_t)bang_hand_size(game, seat) : 0;
}

size_t bang_game_hand(const bang_game *game, int viewer, int seat, bang_card *out, size_t capacity)
{
    if (!has_seat(game, seat) || !has_viewer(game, viewer))
        return 0;
    const bang_hand *hand = &game->hands[seat];
    size_t count = 0;
    for (int i = 0; i < hand->count; i++)
        if (bang_knows(viewer, hand->known_to[i]))
            LIST_ADD(out, capacity, count, bang_face_card(hand->cards[i]));
    return count;
}

static size_t list_in_play(const bang_game *game, int seat, bool only_fresh, bang_card *out,
                           size_t capacity)
{
    size_t count = 0;
    for (int i = 0; game != NULL && i < game->laid_count; i++) {
        bang_card card = bang_face_card(game->laid[i].card);
        if (game->laid[i].seat == seat && (!only_fresh || bang_is_fresh(game, seat, card.kind)))
            LIST_ADD(out, capacity, count, card);
    }
    return count;
}

size_t bang_game_in_play(const bang_game *game, int seat, bang_card *out, size_t capacity)
{
    return list_in_play(game, seat, false, out, capacity);
}

size_t bang_game_fresh(const bang_game *game, int seat, bang_card *out, size_t capacity)
{
    return list_in_play(game, seat, true, out, capacity);
}

size_t bang_game_draw_count(const bang_game *game)
{
    return game != NULL ? game->draw_pile.count : 0;
}

size_t bang_game_draw_pile(const bang_game *game, int viewer, bang_card *out, size_t capacity)
{
    size_t count = 0;
    for (int depth = 0; has_viewer(game, viewer) && depth < game->draw_pile.count &&
                        bang_knows(viewer, depth == 0 ? game->top_known_to : 0);
         depth++)
        LIST_ADD(out, capacity, count,
                 bang_face_card(game->draw_pile.cards[game->draw_pile.count - 1 - depth]));
    return count;
}

size_t bang_game_discard_pile(const bang_game *game, bang_card *out, size_t capacity)
{
    size_t count = 0;
    for (int i = 0; game != NULL && i < game->discard_pile.count; i++)
        LIST_ADD(out, capacity, count, bang_face_card(game->discard_pile.cards[i]));
    return count;
}

size_t bang_game_offered_count(const bang_game *game)
{
    return game != NULL ? game->offered_count : 0;
}

size_t bang_game_offered(const bang_game *game, int viewer, bang_card *out, size_t capacity)
{
    size_t count = 0;
    for (int i = 0; has_viewer(game, viewer) && i < game->offered_count; i++)
        if (bang_knows(viewer, game->offered_to))
            LIST_ADD(out, capacity, count, bang_face_card(game->offered[i]));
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
    return bang_is_kind(kind) && bang_rules_of(kind)->colour == BANG_BLUE;
}

bool bang_kind_is_green(bang_kind kind)
{
    return bang_is_kind(kind) && bang_rules_of(kind)->colour == BANG_GREEN;
}

int bang_kind_range(bang_kind kind)
{
    return bang_is_kind(kind) ? bang_rules_of(kind)->perks.range : 0;
}
