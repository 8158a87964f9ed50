#include "games/bang/json/secrets.h"

#include "games/bang/json/cards.h"
#include "games/bang/table/hands.h"
#include "json/write.h"

static void write_origin(const bang_origin *origin, games_writer *out)
{
    games_json_object(out, "origin");
    games_json_int(out, "type", origin->type);
    games_json_uint64(out, "seed", origin->seed);
    games_json_array(out, "cards");
    for (int i = 0; i < origin->cards.count; i++)
        bang_json_card(out, NULL, bang_face_card(origin->cards.cards[i]));
    games_json_end_array(out);
    games_json_bytes(out, "hand_count", origin->hand_count, BANG_MAX_PLAYERS);
    games_json_bytes(out, "in_play_count", origin->in_play_count, BANG_MAX_PLAYERS);
    games_json_bytes(out, "life", origin->life, BANG_MAX_PLAYERS);
    games_json_bytes(out, "copies", origin->copies, BANG_MAX_PLAYERS);
    games_json_int(out, "fixed_roles", origin->fixed_roles);
    games_json_int(out, "fixed_characters", origin->fixed_characters);
    games_json_int(out, "draw_count", origin->draw_count);
    games_json_int(out, "turn", origin->turn);
    games_json_int(out, "step", origin->step);
    games_json_end_object(out);
}

void bang_write_secrets(const games_state *state, games_writer *out)
{
    const bang_game *game = (const bang_game *)state;
    games_json_uint64(out, "generator", game->rng.state);
    games_json_int(out, "top_known_to", game->top_known_to);
    games_json_array(out, "known_to");
    for (int seat = 0; seat < state->players; seat++)
        games_json_bytes(out, NULL, game->hands[seat].known_to, game->hands[seat].count);
    games_json_end_array(out);
    write_origin(&game->origin, out);
}

static uint8_t read_byte(games_field object, const char *key, int most)
{
    return (uint8_t)games_field_int(games_field_at(object, key), 0, most);
}

/* It need only be safe to write out: a record reads its start back, and refuses one that differs.
 */
static void read_origin(bang_game *game, games_field field)
{
    bang_origin *origin = &game->origin;
    origin->type = read_byte(field, "type", BANG_ORIGIN_POSITION);
    origin->seed = games_field_uint64(games_field_at(field, "seed"));
    origin->cards = bang_field_cards(game, games_field_at(field, "cards"), BANG_MAX_CARDS);
    games_field_bytes(games_field_at(field, "hand_count"), origin->hand_count, BANG_MAX_PLAYERS,
                      BANG_MAX_CARDS);
    games_field_bytes(games_field_at(field, "in_play_count"), origin->in_play_count,
                      BANG_MAX_PLAYERS, BANG_MAX_CARDS);
    games_field_bytes(games_field_at(field, "life"), origin->life, BANG_MAX_PLAYERS, UINT8_MAX);
    games_field_bytes(games_field_at(field, "copies"), origin->copies, BANG_MAX_PLAYERS,
                      BANG_CHARACTERS - 1);
    origin->fixed_roles = read_byte(field, "fixed_roles", UINT8_MAX);
    origin->fixed_characters = read_byte(field, "fixed_characters", UINT8_MAX);
    origin->draw_count = read_byte(field, "draw_count", BANG_MAX_CARDS);
    origin->turn = read_byte(field, "turn", game->base.players - 1);
    origin->step = read_byte(field, "step", BANG_STEP_PLAY);
    int placed = origin->draw_count;
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++)
        placed += origin->hand_count[seat] + origin->in_play_count[seat];
    games_field_require(field, placed <= origin->cards.count);
}

void bang_read_secrets(bang_game *game, games_field snapshot)
{
    game->rng.state = games_field_uint64(games_field_at(snapshot, "generator"));
    bool has_top = game->draw_pile.count > 0 && game->offered_count == 0;
    game->top_known_to = read_byte(snapshot, "top_known_to", has_top ? BANG_ALL_VIEWERS : 0);
    for (int seat = 0; seat < game->base.players; seat++) {
        bang_hand hand = game->hands[seat];
        games_field_bytes(games_field_item(games_field_at(snapshot, "known_to"), seat),
                          hand.known_to, hand.count, BANG_ALL_VIEWERS);
        game->hands[seat] = (bang_hand){0};
        for (int i = 0; i < hand.count; i++)
            bang_put_in_hand(game, seat, hand.cards[i], hand.known_to[i]);
    }
    read_origin(game, games_field_at(snapshot, "origin"));
}
