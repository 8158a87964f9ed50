#include "games/bang/json/write.h"

#include "games/bang/json/cards.h"
#include "games/bang/names/cards.h"
#include "games/bang/names/moves.h"
#include "games/bang/rules/play.h"
#include "games/bang/setup/decks.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/log.h"
#include "json/write.h"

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
        bang_json_cards(out, "hand", cards, known);
    else
        games_json_null(out, "hand");
    bang_json_cards(out, "known", cards, known);
    bang_json_cards(out, "in_play", cards, bang_game_in_play(game, seat, cards, BANG_MAX_CARDS));
    games_json_int(out, "range", bang_game_range(game, seat));
    int distance = bang_game_distance(game, viewer, seat);
    games_json_index(out, "distance", distance > 0 ? distance : -1);
    games_json_bytes(out, "attacks", game->attacks[seat], game->base.players);
    games_json_bytes(out, "favours", game->favours[seat], game->base.players);
    bang_json_cards(out, "fresh", cards, bang_game_fresh(game, seat, cards, BANG_MAX_CARDS));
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

static void write_pending(const bang_game *game, games_writer *out)
{
    write_question(game, out);
    games_json_string(out, "resolving", bang_kind_name(bang_kind_under_way(game)));
    if (game->play == 0) {
        games_json_null(out, "pending");
        return;
    }
    char move[GAMES_MAX_MOVE_NAME + 1];
    games_writer move_out = games_writer_on(move, sizeof move);
    bang_write_action(game->play, &move_out);
    games_json_object(out, "pending");
    games_json_string(out, "move", move);
    games_json_array(out, "suits");
    for (int suit = BANG_CLUBS; suit <= BANG_SPADES; suit++)
        if (BANG_HAS(game->suits_played, suit))
            games_json_string(out, NULL, bang_suit_names[suit]);
    games_json_end_array(out);
    games_json_int(out, "cards_owed", game->cards_spent);
    bang_task below = game->tasks[game->task_count - 2];
    if (below.type == BANG_JOB_BARREL) {
        games_json_object(out, "shot");
        games_json_int(out, "missed_needed", below.count);
        games_json_int(out, "barrels_left", below.barrels);
        games_json_end_object(out);
    } else {
        games_json_null(out, "shot");
    }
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
    bang_json_by_kind(out, "left_out", &known->cards);
    games_json_array(out, "in_hands");
    for (int seat = 0; seat < game->base.players; seat++)
        write_bounds(known, NULL, seat, out);
    games_json_end_array(out);
    write_bounds(known, "lifted", BANG_LIFTED, out);
    games_json_end_object(out);
}

static void write_deck(const bang_game *game, games_writer *out)
{
    bang_list all;
    bang_gather_all_cards(game, &all);
    if (bang_is_usual_deck(&all, game->dodge_city)) {
        games_json_null(out, "deck");
        return;
    }
    bang_list_sort(&all);
    bang_json_by_kind(out, "deck", &all);
}

void bang_write_json(const games_state *state, int viewer, games_view *view)
{
    games_writer *out = view->json;
    if (out == NULL)
        return;
    const bang_game *game = (const bang_game *)state;
    bang_card cards[BANG_MAX_CARDS];
    games_json_int(out, "turn", game->turn);
    write_pending(game, out);
    games_json_int(out, "bangs_played", game->bangs_played);
    games_json_int(out, "abilities_used", game->powers_used);
    games_json_bool(out, "open", bang_game_is_open(game));
    games_json_object(out, "role_count");
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
        games_json_int(out, bang_role_name(role), bang_game_role_count(game, role));
    games_json_end_object(out);
    write_deck(game, out);
    games_json_int(out, "draw_count", game->draw_pile.count);
    bang_json_cards(out, "draw_pile", cards,
                    bang_game_draw_pile(game, viewer, cards, BANG_MAX_CARDS));
    bang_json_cards(out, "discard", cards, bang_game_discard_pile(game, cards, BANG_MAX_CARDS));
    write_held_over(game, out);
    games_json_int(out, "offered_count", game->offered_count);
    bang_json_cards(out, "offered", cards, bang_game_offered(game, viewer, cards, BANG_MAX_CARDS));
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
        bang_json_card(out, "card", event.move.card);
        games_json_index(out, "target", event.move.target);
        bang_json_card(out, "target_card", event.move.target_card);
        return;
    }
    games_json_index(out, "other", event.other);
    bang_json_card(out, "card", event.card);
    games_json_string(out, "cause", bang_kind_name(event.cause));
    games_json_int(out, "count", event.count);
    games_json_string(out, "role", bang_role_name(event.role));
}
