#include "bang/views/json.h"

#include "bang/names/cards.h"
#include "bang/names/moves.h"
#include "bang/table/hands.h"
#include "bang/table/log.h"
#include "core/json.h"

/* null for no card. */
static void write_card(games_writer *out, const char *key, bang_card card)
{
    char name[BANG_MAX_CARD_NAME];
    games_json_string(out, key, bang_card_name(card, name, sizeof name) > 0 ? name : NULL);
}

static void write_cards(games_writer *out, const char *key, const bang_card *cards, size_t count)
{
    games_json_array(out, key);
    for (size_t i = 0; i < count; i++)
        write_card(out, NULL, cards[i]);
    games_json_end_array(out);
}

static void write_tallies(games_writer *out, const char *key, const uint8_t *tallies, int players)
{
    games_json_array(out, key);
    for (int target = 0; target < players; target++)
        games_json_int(out, NULL, tallies[target]);
    games_json_end_array(out);
}

static void write_seat(const bang_game *game, int viewer, int seat, games_writer *out)
{
    bang_card cards[BANG_MAX_CARDS];
    games_json_object(out, NULL);
    games_json_string(out, "name", game->names[seat]);
    games_json_string(out, "character", bang_character_name(bang_game_character(game, seat)));
    bang_character copied = bang_game_copies(game, seat);
    games_json_string(out, "copies",
                      copied != BANG_NO_CHARACTER ? bang_character_name(copied) : NULL);
    games_json_string(out, "role", bang_role_name(bang_game_role(game, viewer, seat)));
    games_json_bool(out, "alive", bang_is_alive(game, seat));
    games_json_int(out, "life", bang_game_life(game, seat));
    games_json_int(out, "max_life", bang_game_max_life(game, seat));
    games_json_int(out, "hand_count", bang_hand_size(game, seat));
    size_t known = bang_game_hand(game, viewer, seat, cards, BANG_MAX_CARDS);
    if (bang_sees_hand(game, viewer, seat))
        write_cards(out, "hand", cards, known);
    else
        games_json_null(out, "hand");
    write_cards(out, "known", cards, known);
    write_cards(out, "in_play", cards, bang_game_in_play(game, seat, cards, BANG_MAX_CARDS));
    games_json_int(out, "range", bang_game_range(game, seat));
    int distance = bang_game_distance(game, viewer, seat);
    games_json_index(out, "distance", distance > 0 ? distance : -1);
    write_tallies(out, "attacks", game->attacks[seat], game->base.players);
    write_tallies(out, "favours", game->favours[seat], game->base.players);
    write_cards(out, "fresh", cards, bang_game_fresh(game, seat, cards, BANG_MAX_CARDS));
    games_json_end_object(out);
}

static void write_question(const bang_game *game, games_writer *out)
{
    bang_question question = bang_game_question(game);
    if (question.type == BANG_ASK_NOTHING) {
        games_json_null(out, "question");
        return;
    }
    games_json_object(out, "question");
    games_json_string(out, "type", bang_question_names[question.type]);
    games_json_int(out, "seat", question.seat);
    games_json_index(out, "other", question.other);
    games_json_string(out, "cause", bang_kind_name(question.cause));
    games_json_int(out, "count", question.count);
    games_json_end_object(out);
}

static void write_bounds(const bang_held_over *known, const char *key, int holder,
                         games_writer *out)
{
    games_json_array(out, key);
    games_json_int(out, NULL, known->least[holder]);
    games_json_int(out, NULL, known->most[holder]);
    games_json_end_array(out);
}

static void write_held_over(const bang_game *game, games_writer *out)
{
    const bang_held_over *known = &game->held_over;
    if (!known->has_begun) {
        games_json_null(out, "reshuffle");
        return;
    }
    games_json_object(out, "reshuffle");
    games_json_array(out, "left_out");
    for (int i = 0; i < known->cards.count; i++)
        write_card(out, NULL, bang_face_card(known->cards.cards[i]));
    games_json_end_array(out);
    games_json_array(out, "in_hands");
    for (int seat = 0; seat < game->base.players; seat++)
        write_bounds(known, NULL, seat, out);
    games_json_end_array(out);
    write_bounds(known, "lifted", BANG_LIFTED, out);
    games_json_end_object(out);
}

void bang_write_json(const games_state *state, int viewer, games_writer *out)
{
    const bang_game *game = (const bang_game *)state;
    bang_card cards[BANG_MAX_CARDS];
    games_json_int(out, "turn", game->turn);
    write_question(game, out);
    games_json_string(out, "resolving", bang_kind_name(bang_game_resolving(game)));
    games_json_int(out, "bangs_played", game->bangs_played);
    games_json_int(out, "abilities_used", game->powers_used);
    games_json_bool(out, "open", bang_game_is_open(game));
    games_json_object(out, "role_count");
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
        games_json_int(out, bang_role_name(role), bang_game_role_count(game, role));
    games_json_end_object(out);
    games_json_int(out, "draw_count", game->draw_pile.count);
    write_cards(out, "draw_pile", cards, bang_game_draw_pile(game, viewer, cards, BANG_MAX_CARDS));
    write_cards(out, "discard", cards, bang_game_discard_pile(game, cards, BANG_MAX_CARDS));
    write_held_over(game, out);
    games_json_int(out, "offered_count", game->offered_count);
    write_cards(out, "offered", cards, bang_game_offered(game, viewer, cards, BANG_MAX_CARDS));
    games_json_array(out, "seats");
    for (int seat = 0; seat < state->players; seat++)
        write_seat(game, viewer, seat, out);
    games_json_end_array(out);
}

void bang_write_event_json(const games_event *stored, games_writer *out)
{
    bang_event event = bang_event_unpack(stored);
    if (event.type == BANG_EVENT_MOVE) {
        games_json_string(out, "verb", bang_forms[event.move.verb].name);
        write_card(out, "card", event.move.card);
        games_json_index(out, "target", event.move.target);
        write_card(out, "target_card", event.move.target_card);
        return;
    }
    games_json_index(out, "other", event.other);
    write_card(out, "card", event.card);
    games_json_string(out, "cause", bang_kind_name(event.cause));
    games_json_int(out, "count", event.count);
    games_json_string(out, "role", bang_role_name(event.role));
}
