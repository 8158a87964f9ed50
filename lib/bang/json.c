/* The view and the events as JSON. */
#include "bang/log.h"
#include "bang/text.h"

#include "core/json.h"

const char *const bang_event_names[] = {
    [BANG_EVENT_MOVE] = "move",       [BANG_EVENT_TURN] = "turn",
    [BANG_EVENT_DEAL] = "deal",       [BANG_EVENT_DRAW] = "draw",
    [BANG_EVENT_SHOW] = "show",       [BANG_EVENT_OFFER] = "offer",
    [BANG_EVENT_TAKE] = "take",       [BANG_EVENT_DISCARD] = "discard",
    [BANG_EVENT_FLIP] = "flip",       [BANG_EVENT_DODGE] = "dodge",
    [BANG_EVENT_FREED] = "freed",     [BANG_EVENT_SKIP] = "skip",
    [BANG_EVENT_EXPLODE] = "explode", [BANG_EVENT_HAND_ON] = "hand_on",
    [BANG_EVENT_HURT] = "hurt",       [BANG_EVENT_HEAL] = "heal",
    [BANG_EVENT_RESCUE] = "rescue",   [BANG_EVENT_DEATH] = "death",
    [BANG_EVENT_REWARD] = "reward",   [BANG_EVENT_PENALTY] = "penalty",
    [BANG_EVENT_SHUFFLE] = "shuffle", [BANG_EVENT_WIN] = "win",
};

const char *const bang_question_names[] = {
    [BANG_ASK_PLAY] = "play",           [BANG_ASK_SHOT] = "shot",
    [BANG_ASK_INDIANS] = "indians",     [BANG_ASK_DUEL] = "duel",
    [BANG_ASK_DISCARD] = "discard",     [BANG_ASK_HEAL] = "heal",
    [BANG_ASK_SURVIVE] = "survive",     [BANG_ASK_STORE] = "store",
    [BANG_ASK_FLIP] = "flip",           [BANG_ASK_RETURN] = "return",
    [BANG_ASK_DRAW_HAND] = "draw_hand", [BANG_ASK_DRAW_DISCARD] = "draw_discard",
};

const char *const bang_verb_names[BANG_VERBS] = {
    [BANG_VERB_PLAY] = "play",
    [BANG_VERB_PLAY_AT_SEAT] = "play_at_seat",
    [BANG_VERB_PLAY_AT_HAND] = "play_at_hand",
    [BANG_VERB_PLAY_AT_CARD] = "play_at_card",
    [BANG_VERB_HEAL] = "heal",
    [BANG_VERB_END] = "end",
    [BANG_VERB_ANSWER] = "answer",
    [BANG_VERB_PASS] = "pass",
    [BANG_VERB_DISCARD] = "discard",
    [BANG_VERB_PICK] = "pick",
    [BANG_VERB_RETURN] = "return",
    [BANG_VERB_DRAW_DECK] = "draw_deck",
    [BANG_VERB_DRAW_DISCARD] = "draw_discard",
    [BANG_VERB_DRAW_HAND] = "draw_hand",
};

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
    games_json_string(out, "role", bang_role_name(bang_game_role(game, viewer, seat)));
    games_json_bool(out, "alive", bang_is_alive(game, seat));
    games_json_int(out, "life", bang_game_life(game, seat));
    games_json_int(out, "max_life", bang_game_max_life(game, seat));
    games_json_int(out, "hand_count", game->seats[seat].hand.count);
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

void bang_write_json(const games_state *state, int viewer, games_writer *out)
{
    const bang_game *game = (const bang_game *)state;
    bang_card cards[BANG_MAX_CARDS];
    games_json_int(out, "turn", game->turn);
    write_question(game, out);
    /* With the question, this says all that is pending. */
    games_json_string(out, "resolving", bang_kind_name(bang_game_resolving(game)));
    games_json_int(out, "bangs_played", game->bangs_played);
    games_json_bool(out, "open", bang_game_is_open(game));
    games_json_object(out, "role_count");
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
        games_json_int(out, bang_role_name(role), bang_game_role_count(game, role));
    games_json_end_object(out);
    games_json_int(out, "draw_count", game->draw_pile.count);
    write_cards(out, "draw_pile", cards, bang_game_draw_pile(game, viewer, cards, BANG_MAX_CARDS));
    write_cards(out, "discard", cards, bang_game_discard_pile(game, cards, BANG_MAX_CARDS));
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
        games_json_string(out, "verb", bang_verb_names[event.move.verb]);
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
