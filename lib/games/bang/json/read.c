/* What the view hides is first filled in any way, and then resampled. */
#include "games/bang/json/read.h"

#include "games/bang/json/cards.h"
#include "games/bang/json/pending.h"
#include "games/bang/json/secrets.h"
#include "games/bang/names/cards.h"
#include "games/bang/names/moves.h"
#include "games/bang/rules/distance.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/perks.h"
#include "games/bang/rules/turn.h"
#include "games/bang/setup/check.h"
#include "games/bang/setup/decks.h"
#include "games/bang/setup/options.h"
#include "games/bang/setup/start.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/held_over.h"
#include "games/bang/views/resample.h"
#include "views/reading.h"

static games_field seat_object(games_field view, int seat)
{
    return games_field_item(games_field_at(view, "seats"), seat);
}

static games_field seat_field(games_field view, int seat, const char *key)
{
    return games_field_at(seat_object(view, seat), key);
}

static void read_roles(const bang_game *game, games_field view, bang_role *roles)
{
    int players = game->base.players;
    games_field counts = games_field_at(view, "role_count");
    bang_list left = {0};
    for (bang_role role = BANG_SHERIFF; role <= BANG_RENEGADE; role++) {
        int count = games_field_int(games_field_at(counts, bang_role_names[role]), 0, players);
        bool for_three = players == BANG_MIN_PLAYERS_NO_SHERIFF;
        games_field_require(counts,
                            role == BANG_SHERIFF ? count == !for_three : count == 1 || !for_three);
        while (count-- > 0)
            bang_list_add(&left, (uint16_t)role);
    }
    games_field_require(counts, left.count == players);
    for (int seat = 0; seat < players; seat++) {
        games_field role = seat_field(view, seat, "role");
        roles[seat] = (bang_role)games_field_choice(role, bang_role_names, BANG_ROLES);
        games_field_require(role, roles[seat] == BANG_NO_ROLE ||
                                      bang_list_remove(&left, (uint16_t)roles[seat]));
    }
    for (int seat = 0; seat < players && games_fields_ok(view); seat++)
        if (roles[seat] == BANG_NO_ROLE)
            roles[seat] = bang_list_pop(&left);
}

static bang_character read_character(const bang_game *game, games_field field)
{
    const char *names[BANG_CHARACTERS];
    bang_list_character_names(names);
    return (bang_character)games_field_choice(field, names,
                                              (size_t)bang_last_character(game->dodge_city) + 1);
}

static bang_seats seats_played_by(const bang_game *game, bang_character character)
{
    bang_seats seats = 0;
    for (int seat = 0; seat < game->base.players; seat++)
        seats |= (bang_seats)(game->seats[seat].character == character) << seat;
    return seats;
}

static void read_player(bang_game *game, int seat, bang_role role, games_field player)
{
    games_name name;
    games_name_set(game->names[seat],
                   games_field_text(games_field_at(player, "name"), name, sizeof name).text);
    games_field character = games_field_at(player, "character");
    bang_character who = read_character(game, character);
    games_field_check(character, who != BANG_NO_CHARACTER && seats_played_by(game, who) != 0
                                     ? GAMES_ERR_CHARACTER_TWICE
                                     : GAMES_OK);
    bang_seat_player(game, seat, role, who);
    bool is_alive = games_field_bool(games_field_at(player, "alive"));
    game->living |= is_alive << seat;
    game->seats[seat].life = (int8_t)games_field_int(games_field_at(player, "life"), 0,
                                                     is_alive ? game->seats[seat].max_life : 0);
    games_field_bytes(games_field_at(player, "attacks"), game->attacks[seat], game->base.players,
                      UINT8_MAX);
    games_field_bytes(games_field_at(player, "favours"), game->favours[seat], game->base.players,
                      UINT8_MAX);
}

static void read_ability(bang_game *game, int seat, games_field copies)
{
    if (!bang_is_alive(game, seat)) {
        bang_set_ability(game, seat, BANG_NO_CHARACTER);
    } else if (!games_field_is_null(copies)) {
        bang_character model = read_character(game, copies);
        bool may_copy = bang_rules_for(game->seats[seat].character)->copies &&
                        seats_played_by(game, model) != 0;
        if (games_field_check(copies, may_copy ? GAMES_OK : GAMES_ERR_CANNOT_COPY))
            bang_set_copy(game, seat, model);
    }
}

static void read_players(bang_game *game, games_field view)
{
    bang_role roles[BANG_MAX_PLAYERS] = {0};
    read_roles(game, view, roles);
    for (int seat = 0; seat < game->base.players && games_fields_ok(view); seat++)
        read_player(game, seat, roles[seat], seat_object(view, seat));
    bang_set_living(game, game->living);
    for (int seat = 0; seat < game->base.players; seat++)
        read_ability(game, seat, seat_field(view, seat, "copies"));
    bang_set_turn(game, games_field_int(games_field_at(view, "turn"), 0, game->base.players - 1));
}

/* Takes the cards that a field lists out of those that have no place yet. */
static bang_list place(const bang_game *game, bang_list *unplaced, games_field field, int most)
{
    bang_list cards = bang_field_cards(game, field, most);
    for (int i = 0; i < cards.count; i++) {
        if (!bang_list_remove(unplaced, cards.cards[i])) {
            games_field_require(games_field_item(field, i), false);
            return (bang_list){0};
        }
    }
    return games_fields_ok(field) ? cards : (bang_list){0};
}

/* Makes a list as long as a field says, with cards that have no place yet. */
static void fill(bang_list *cards, bang_list *unplaced, games_field count)
{
    int size = games_field_int(count, 0, BANG_MAX_CARDS);
    if (games_field_require(count, size >= cards->count && size - cards->count <= unplaced->count))
        while (cards->count < size)
            bang_list_add(cards, bang_list_pop(unplaced));
}

static void read_in_play(bang_game *game, int seat, bang_list *unplaced, games_field view)
{
    games_field field = seat_field(view, seat, "in_play");
    bang_list cards = place(game, unplaced, field, BANG_MAX_CARDS);
    if (!games_field_check(field, bang_check_in_play(&cards, game->seats[seat].role)))
        return;
    for (int i = 0; i < cards.count; i++)
        bang_put_in_play(game, seat, cards.cards[i]);
    cards = bang_field_cards(game, seat_field(view, seat, "fresh"),
                             seat == game->turn ? BANG_MAX_CARDS : 0);
    for (int i = 0; i < cards.count; i++)
        if (bang_kind_is_green(bang_kind_of(cards.cards[i])))
            game->fresh |= BANG_BIT(bang_kind_of(cards.cards[i])) & game->seats[seat].in_play;
}

static void read_offer(bang_game *game, const bang_list *offered, games_field view)
{
    games_field question = games_field_at(view, "question");
    if (!games_field_require(games_field_at(view, "offered_count"),
                             offered->count <= BANG_MAX_PLAYERS) ||
        offered->count == 0)
        return;
    game->offered_count = (uint8_t)offered->count;
    for (int i = 0; i < offered->count; i++)
        game->offered[i] = offered->cards[i];
    char type[32];
    bool is_secret =
        games_span_is(games_field_text(games_field_at(question, "type"), type, sizeof type),
                      bang_question_names[BANG_ASK_RETURN]);
    game->offered_to = is_secret ? bang_eyes_of(game, game->turn) : BANG_ALL_VIEWERS;
}

static void read_cards(bang_game *game, games_field view, int viewer)
{
    bang_list unplaced;
    games_field deck = games_field_at(view, "deck");
    if (games_field_is_null(deck))
        bang_list_usual_deck(&unplaced, game->dodge_city);
    else
        unplaced = bang_field_by_kind(game, deck);
    bang_note_twins(game, &unplaced);

    bang_list hands[BANG_MAX_PLAYERS];
    for (int seat = 0; seat < game->base.players; seat++) {
        read_in_play(game, seat, &unplaced, view);
        hands[seat] = place(game, &unplaced, seat_field(view, seat, "known"), BANG_MAX_CARDS);
    }
    game->discard_pile = place(game, &unplaced, games_field_at(view, "discard"), BANG_MAX_CARDS);
    bang_list offered = place(game, &unplaced, games_field_at(view, "offered"), BANG_MAX_PLAYERS);
    bool may_know_top = offered.count == 0 && (viewer != GAMES_NOBODY || game->onlookers != 0);
    game->draw_pile = place(game, &unplaced, games_field_at(view, "draw_pile"),
                            viewer == GAMES_EVERYTHING ? BANG_MAX_CARDS : may_know_top);
    if (viewer != GAMES_EVERYTHING && game->draw_pile.count > 0)
        game->top_known_to = bang_viewer_set(viewer) | game->onlookers;

    for (int seat = 0; seat < game->base.players; seat++) {
        int known = hands[seat].count;
        fill(&hands[seat], &unplaced, seat_field(view, seat, "hand_count"));
        for (int i = 0; i < hands[seat].count; i++)
            bang_put_in_hand(game, seat, hands[seat].cards[i],
                             i < known ? bang_viewer_set(viewer) : 0);
    }
    fill(&offered, &unplaced, games_field_at(view, "offered_count"));
    games_field_require(games_field_at(view, "draw_pile"),
                        offered.count == 0 || game->top_known_to == 0);
    read_offer(game, &offered, view);
    fill(&game->draw_pile, &unplaced, games_field_at(view, "draw_count"));
    bang_list_reverse(&game->draw_pile);
    games_field_require(games_field_at(view, "draw_count"), unplaced.count == 0);
}

static void read_held_over(bang_game *game, games_field field)
{
    bang_held_over *known = &game->held_over;
    known->has_begun = true;
    known->cards = bang_field_by_kind(game, games_field_at(field, "left_out"));
    for (int holder = 0; holder < BANG_HOLDERS; holder++) {
        if (holder >= game->base.players && holder != BANG_LIFTED)
            continue;
        games_field bounds = holder == BANG_LIFTED
                                 ? games_field_at(field, "lifted")
                                 : games_field_item(games_field_at(field, "in_hands"), holder);
        int room = holder != BANG_LIFTED ? bang_hand_size(game, holder)
                   : bang_offer_is_hidden(game)
                       ? game->offered_count
                       : game->draw_pile.count > 0 && game->offered_count == 0;
        known->most[holder] = (uint8_t)games_field_int(games_field_item(bounds, 1), 0, room);
        known->least[holder] =
            (uint8_t)games_field_int(games_field_item(bounds, 0), 0, known->most[holder]);
    }
}

/* Only now, since a question can excuse a seat. */
static void check_seats(const bang_game *game, games_field view)
{
    bang_question question = bang_game_question(game);
    for (int seat = 0; seat < game->base.players; seat++) {
        bool is_dying = question.type == BANG_ASK_SURVIVE && question.seat == seat;
        bool is_shared_out = question.type == BANG_ASK_INHERIT && question.other == seat;
        bool has_cards = bang_hand_size(game, seat) > 0 || game->seats[seat].in_play != 0;
        if (bang_is_alive(game, seat))
            games_field_require(seat_field(view, seat, "life"),
                                game->seats[seat].life > 0 || is_dying);
        else if (has_cards && !is_shared_out)
            games_field_check(seat_field(view, seat, "alive"), GAMES_ERR_DEAD_WITH_CARDS);
    }
}

games_status bang_read_json(games_state *state, int viewer, games_reader *in)
{
    const games_source *source = games_reading_of(in)->source;
    games_field view = games_reading_of(in)->view;
    bang_game *game = (bang_game *)state;
    bang_setup setup;
    bang_setup_init_from(&setup, source->settings, NULL);
    bang_set_table(game, &setup);
    if (!games_field_require(games_field_at(view, "viewer"), games_is_viewer(state, viewer)))
        return view.all->status;
    state->moves = (uint64_t)games_field_number(games_field_at(view, "moves"), 0, GAMES_MOST_MOVES);
    game->bangs_played =
        (uint16_t)games_field_int(games_field_at(view, "bangs_played"), 0, UINT16_MAX);
    game->powers_used =
        (uint8_t)games_field_int(games_field_at(view, "abilities_used"), 0, UINT8_MAX);
    game->rng = games_rng_seed(source->seed, GAMES_RNG_RESAMPLE);
    read_players(game, view);
    read_cards(game, view, viewer);
    games_field reshuffle = games_field_at(view, "reshuffle");
    if (!games_field_is_null(reshuffle))
        read_held_over(game, reshuffle);
    if (games_fields_ok(view))
        bang_read_pending(game, view);
    if (!games_fields_ok(view))
        return view.all->status;
    check_seats(game, view);
    if (games_field_has(view, "snapshot"))
        bang_read_secrets(game, games_field_at(view, "snapshot"));
    games_rng rng = games_rng_seed(source->seed, GAMES_RNG_RESAMPLE);
    bang_game trial = *game;
    bang_game *dealt = viewer == GAMES_EVERYTHING ? &trial : game;
    games_field_require(games_field_is_null(reshuffle) ? games_field_at(view, "question")
                                                       : reshuffle,
                        bang_resample(&dealt->base, viewer, &rng) == GAMES_OK);
    return view.all->status;
}
