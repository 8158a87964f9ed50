/* From a set-up to the first question. Records depend on the order of the shuffles here. */
#include "bang/rules.h"
#include "bang/setup.h"

#include "core/error.h"

#include <string.h>

/* Makes `all` the cards of the game, and notes their ids in its origin, in the same order. */
static void number_cards(bang_game *game, const bang_list *all)
{
    bang_list sorted = *all;
    bang_sort_faces(sorted.faces, sorted.count);
    game->card_count = (uint8_t)all->count;
    for (int i = 0; i < all->count; i++) {
        /* The search meets the copies in order, and passes those that have their face already. */
        int place = 0;
        for (int step = 128; step > 0; step /= 2) {
            int ahead = place + step;
            if (ahead <= sorted.count && (sorted.faces[ahead - 1] < all->faces[i] ||
                                          game->cards[ahead].face == all->faces[i]))
                place = ahead;
        }
        game->cards[place + 1].face = all->faces[i];
        game->origin.cards[i] = (bang_id)(place + 1);
    }
}

static void stack_draw_pile(bang_game *game, const bang_id *top_first, int count)
{
    while (count > 0)
        bang_put_on(game, &game->draw_pile, top_first[--count], 0);
}

static void seat_player(bang_game *game, int seat, bang_role role, bang_character character)
{
    bang_seat *player = &game->seats[seat];
    player->role = (uint8_t)role;
    player->character = (uint8_t)character;
    player->max_life = (uint8_t)bang_max_life(role, character);
    player->life = (int8_t)player->max_life;
    if (bang_characters[character].on_empty_hand != NULL)
        game->mind_empty_hand |= BANG_BIT(seat);
    if (bang_set_has(bang_characters[character].built_in, BANG_MUSTANG))
        game->born_mounted |= BANG_BIT(seat);
    if (role == BANG_SHERIFF)
        game->sheriff = (uint8_t)seat;
}

/* Takes the first such item out of a list, if it is there, and keeps the order of the others. */
static void set_aside(uint8_t *items, int *count, int item)
{
    uint8_t *found = memchr(items, item, (size_t)*count);
    if (found != NULL)
        memmove(found, found + 1, (size_t)(items + --*count - found));
}

static void deal_roles_and_characters(bang_game *game, const bang_fixed *fixed)
{
    uint8_t roles[BANG_MAX_PLAYERS];
    int role_count = game->base.players;
    memcpy(roles, bang_table_roles, sizeof roles);
    uint8_t characters[BANG_CHARACTERS];
    int character_count = 0;
    for (int character = BANG_BART_CASSIDY; character < BANG_CHARACTERS; character++)
        if (character != BANG_SID_KETCHUM || game->deals_sid)
            characters[character_count++] = (uint8_t)character;
    for (int seat = 0; seat < game->base.players; seat++) {
        set_aside(roles, &role_count, (int)fixed[seat].role);
        set_aside(characters, &character_count, (int)fixed[seat].character);
    }
    bang_shuffle(&game->rng, roles, role_count);
    bang_shuffle(&game->rng, characters, character_count);
    const uint8_t *role = roles;
    const uint8_t *character = characters;
    for (int seat = 0; seat < game->base.players; seat++) {
        bool has_role = fixed[seat].role != BANG_NO_ROLE;
        bool has_character = fixed[seat].character != BANG_NO_CHARACTER;
        seat_player(game, seat, has_role ? fixed[seat].role : *role++,
                    has_character ? fixed[seat].character : *character++);
        game->origin.fixed_roles |= has_role << seat;
        game->origin.fixed_characters |= has_character << seat;
    }
    bang_set_living(game, BANG_BIT(game->base.players) - 1);
}

static void deal(bang_game *game, const bang_setup *setup, games_events *log)
{
    deal_roles_and_characters(game, setup->fixed);
    bang_list deck = setup->deck;
    /* So that the order in which a shuffled deck was listed plays no part. */
    if (setup->shuffle)
        bang_sort_faces(deck.faces, deck.count);
    number_cards(game, &deck);
    game->origin.type = setup->shuffle ? BANG_ORIGIN_SHUFFLED_DECK : BANG_ORIGIN_ORDERED_DECK;
    bang_id cards[BANG_MAX_CARDS];
    memcpy(cards, game->origin.cards, sizeof cards);
    if (setup->shuffle)
        bang_shuffle(&game->rng, cards, deck.count);
    stack_draw_pile(game, cards, deck.count);

    for (int i = 0; i < game->base.players; i++) {
        int seat = (game->sheriff + i) % game->base.players;
        while (game->seats[seat].hand.count < game->seats[seat].life && game->draw_pile.count > 0)
            bang_receive(game, seat, bang_take_from_deck(game, log), BANG_EVENT_DEAL, log);
    }
    bang_push_for(game, BANG_JOB_TURN, game->sheriff);
}

/* Returns how many cards it added. */
static uint8_t append(bang_list *all, const bang_list *part, bool sorted)
{
    bang_face *added = all->faces + all->count;
    memcpy(added, part->faces, (size_t)part->count * sizeof *added);
    if (sorted)
        bang_sort_faces(added, part->count);
    all->count += part->count;
    return (uint8_t)part->count;
}

static void note_position(bang_game *game, const bang_setup *setup)
{
    bang_origin *origin = &game->origin;
    bang_list all = {0};
    for (int seat = 0; seat < setup->players; seat++) {
        const bang_seat_setup *given = &setup->seats[seat];
        seat_player(game, seat, given->role, given->character);
        origin->life[seat] =
            given->life == BANG_FULL_LIFE ? game->seats[seat].max_life : (uint8_t)given->life;
        origin->hand_count[seat] = append(&all, &given->hand, true);
        origin->in_play_count[seat] = append(&all, &given->in_play, true);
    }
    origin->draw_count = append(&all, &setup->draw_pile, false);
    append(&all, &setup->discard_pile, false);
    number_cards(game, &all);
    origin->type = BANG_ORIGIN_POSITION;
    origin->turn = setup->turn != GAMES_NOBODY ? (uint8_t)setup->turn : game->sheriff;
    origin->step = (uint8_t)setup->step;
}

static void lay_out_position(bang_game *game, games_events *log)
{
    const bang_origin *origin = &game->origin;
    const bang_id *card = origin->cards;
    unsigned living = 0;
    for (int seat = 0; seat < game->base.players; seat++) {
        game->seats[seat].life = (int8_t)origin->life[seat];
        living |= origin->life[seat] > 0 ? BANG_BIT(seat) : 0;
        for (int i = 0; i < origin->hand_count[seat]; i++)
            bang_put_in_hand(game, seat, *card++);
        for (int i = 0; i < origin->in_play_count[seat]; i++)
            bang_put_in_play(game, seat, *card++);
    }
    bang_set_living(game, living);
    stack_draw_pile(game, card, origin->draw_count);
    for (card += origin->draw_count; card < origin->cards + game->card_count; card++)
        bang_discard(game, *card);

    bang_notice_empty_hands(game, log);
    game->turn = origin->turn;
    if (origin->step == BANG_STEP_PLAY)
        bang_log(log, BANG_EVENT_TURN, game->turn, GAMES_NOBODY, 0);
    bang_push_for(game, origin->step == BANG_STEP_PLAY ? (int)BANG_ASK_PLAY : (int)BANG_JOB_TURN,
                  game->turn);
}

games_status bang_begin(bang_game *game, const bang_setup *setup, uint64_t seed, games_events *log,
                        games_error *error)
{
    TRY(setup->is_position ? bang_check_position(setup, error) : bang_check_deal(setup, error));
    game->base.game = GAMES_BANG;
    game->base.players = (uint8_t)setup->players;
    game->rng = games_rng_seed(seed, GAMES_RNG_DEAL);
    game->origin.seed = seed;
    game->onlookers = setup->open ? GAMES_ALL_VIEWERS : 0;
    game->deals_sid = setup->deals_sid;
    game->ending = (uint8_t)setup->ending;
    memcpy(game->names, setup->names, sizeof game->names);
    if (setup->is_position) {
        note_position(game, setup);
        lay_out_position(game, log);
    } else {
        deal(game, setup, log);
    }
    bang_run(game, log);
    return games_report(error, GAMES_OK);
}
