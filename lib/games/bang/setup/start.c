/* Records depend on the order of the shuffles here. */
#include "games/bang/setup/start.h"

#include "games/bang/engine/engine.h"
#include "games/bang/engine/limits.h"
#include "games/bang/rules/distance.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/life.h"
#include "games/bang/rules/moments.h"
#include "games/bang/rules/perks.h"
#include "games/bang/rules/turn.h"
#include "games/bang/setup/check.h"
#include "games/bang/setup/decks.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/log.h"
#include "games/bang/table/piles.h"
#include "text/error.h"

#include <string.h>

void bang_seat_player(bang_game *game, int seat, bang_role role, bang_character character)
{
    bang_seat *player = &game->seats[seat];
    player->role = (uint8_t)role;
    player->character = (uint8_t)character;
    bang_set_ability(game, seat, character);
    player->max_life = (uint8_t)bang_max_life(role, character);
    player->life = (int8_t)player->max_life;
    if (role == BANG_SHERIFF)
        game->sheriff = (int8_t)seat;
}

static void deal_roles_and_characters(bang_game *game, const bang_fixed *fixed)
{
    bang_list roles;
    bang_list characters;
    bang_list_roles(&roles, game->base.players);
    bang_list_characters(&characters, game->deals_sid, game->dodge_city);
    for (int seat = 0; seat < game->base.players; seat++) {
        bang_list_remove(&roles, (uint16_t)fixed[seat].role);
        bang_list_remove(&characters, (uint16_t)fixed[seat].character);
    }
    bang_list_shuffle(&roles, &game->rng);
    bang_list_shuffle(&characters, &game->rng);
    const uint16_t *role = roles.cards;
    const uint16_t *character = characters.cards;
    for (int seat = 0; seat < game->base.players; seat++) {
        bool has_role = fixed[seat].role != BANG_NO_ROLE;
        bool has_character = fixed[seat].character != BANG_NO_CHARACTER;
        bang_seat_player(game, seat, has_role ? fixed[seat].role : *role++,
                         has_character ? fixed[seat].character : *character++);
        game->origin.fixed_roles |= has_role << seat;
        game->origin.fixed_characters |= has_character << seat;
    }
    bang_set_living(game, BANG_BIT(game->base.players) - 1);
}

/* Returns how many cards it added. */
static uint8_t append(bang_list *all, const bang_list *part)
{
    for (int i = 0; i < part->count; i++)
        bang_list_add(all, part->cards[i]);
    return (uint8_t)part->count;
}

static void deal(bang_game *game, const bang_setup *setup)
{
    deal_roles_and_characters(game, setup->fixed);
    bang_list *deck = &game->origin.cards;
    if (setup->has_deck)
        append(deck, &setup->deck);
    else
        bang_list_usual_deck(deck, setup->dodge_city);
    /* So that the order in which a shuffled deck was listed plays no part. */
    if (setup->has_deck && setup->shuffle)
        bang_list_sort(deck);
    game->origin.type = setup->shuffle ? BANG_ORIGIN_SHUFFLED_DECK : BANG_ORIGIN_ORDERED_DECK;
    game->draw_pile = *deck;
    if (setup->shuffle)
        bang_list_shuffle(&game->draw_pile, &game->rng);
    bang_list_reverse(&game->draw_pile);

    int first = games_lowest_bit(bang_seats_with(game, bang_starting_role(setup->players)));
    for (int i = 0, seat = first; i < setup->players; i++, seat = bang_next_living(game, seat))
        bang_deal(game, seat, game->seats[seat].life);
    bang_push_for(game, BANG_JOB_TURN, first);
}

static void lay_out_seat(bang_game *game, int seat, bang_seat_setup given)
{
    bang_seat *player = &game->seats[seat];
    bang_seat_player(game, seat, given.role, given.character);
    bang_set_copy(game, seat, given.copies);
    if (given.life != BANG_FULL_LIFE)
        player->life = (int8_t)given.life;
    if (player->life == 0)
        bang_set_ability(game, seat, BANG_NO_CHARACTER);
    bang_list_sort(&given.hand);
    bang_list_sort(&given.in_play);
    for (int i = 0; i < given.hand.count; i++)
        bang_put_in_hand(game, seat, given.hand.cards[i], 0);
    for (int i = 0; i < given.in_play.count; i++)
        bang_put_in_play(game, seat, given.in_play.cards[i]);

    bang_origin *origin = &game->origin;
    origin->life[seat] = (uint8_t)player->life;
    origin->copies[seat] = (uint8_t)given.copies;
    origin->hand_count[seat] = append(&origin->cards, &given.hand);
    origin->in_play_count[seat] = append(&origin->cards, &given.in_play);
}

static void lay_out_position(bang_game *game, const bang_setup *setup)
{
    bang_seats living = 0;
    for (int seat = 0; seat < setup->players; seat++) {
        lay_out_seat(game, seat, setup->seats[seat]);
        living |= (bang_seats)(game->seats[seat].life > 0) << seat;
    }
    bang_set_living(game, living);
    append(&game->draw_pile, &setup->draw_pile);
    bang_list_reverse(&game->draw_pile);
    append(&game->discard_pile, &setup->discard_pile);

    bang_origin *origin = &game->origin;
    origin->type = BANG_ORIGIN_POSITION;
    origin->draw_count = append(&origin->cards, &setup->draw_pile);
    append(&origin->cards, &setup->discard_pile);
    origin->turn = (uint8_t)bang_first_turn(setup);
    origin->step = (uint8_t)setup->step;

    bang_set_turn(game, origin->turn);
    bang_notice_empty_hands(game);
    if (setup->step == BANG_STEP_PLAY)
        BANG_LOG(game, BANG_EVENT_TURN, game->turn, GAMES_NOBODY);
    bang_push_for(game, setup->step == BANG_STEP_PLAY ? (int)BANG_ASK_PLAY : (int)BANG_JOB_TURN,
                  game->turn);
}

void bang_set_table(bang_game *game, const bang_setup *setup)
{
    game->base.rules = &bang_rules;
    game->base.players = setup->players;
    game->kinds = bang_index_kinds(setup->dodge_city);
    game->sheriff = GAMES_NOBODY;
    game->onlookers = setup->open ? BANG_ALL_VIEWERS : 0;
    game->deals_sid = setup->deals_sid;
    game->dodge_city = setup->dodge_city;
    game->ending = (uint8_t)setup->ending;
    memcpy(game->names, setup->names, sizeof game->names);
}

games_status bang_begin(bang_game *game, const bang_setup *setup, uint64_t seed, games_events *log,
                        games_error *error)
{
    TRY(bang_check_setup(setup, error));
    bang_set_table(game, setup);
    game->rng = games_rng_seed(seed, GAMES_RNG_DEAL);
    game->origin.seed = seed;
    game->log = log;
    if (setup->is_position)
        lay_out_position(game, setup);
    else
        deal(game, setup);
    bang_list all;
    bang_list_all_cards(game, &all);
    bang_note_twins(game, &all);
    bang_run(game);
    return games_report(error, GAMES_OK);
}
