/* The bang_setup builder. */
#include "games/bang/setup/setup.h"

#include "text/error.h"

#include <stdlib.h>
#include <string.h>

static void default_name(games_name name, int seat)
{
    char text[] = "Player 1";
    text[sizeof text - 2] = (char)('1' + seat);
    games_name_set(name, text);
}

bool bang_is_default_name(const char *name, int seat)
{
    games_name usual;
    default_name(usual, seat);
    return strcmp(name, usual) == 0;
}

games_status bang_setup_init(bang_setup *setup, int players, games_error *error)
{
    memset(setup, 0, sizeof *setup);
    if (players < BANG_MIN_PLAYERS_NO_SHERIFF || players > BANG_MAX_PLAYERS)
        return FAIL(error, GAMES_ERR_ARGUMENT, "error.bang_players",
                    NUMBER("min", BANG_MIN_PLAYERS_NO_SHERIFF), NUMBER("max", BANG_MAX_PLAYERS),
                    NUMBER("found", players));
    setup->players = players;
    setup->deals_sid = true;
    setup->ending = BANG_ENDING_CARD;
    setup->shuffle = true;
    setup->turn = GAMES_NOBODY;
    for (int seat = 0; seat < players; seat++) {
        default_name(setup->names[seat], seat);
        setup->seats[seat].life = BANG_FULL_LIFE;
    }
    return GAMES_OK;
}

bang_setup *bang_setup_new(int players, games_error *error)
{
    bang_setup setup;
    return games_keep(bang_setup_init(&setup, players, error), &setup, sizeof setup, error);
}

void bang_setup_free(bang_setup *setup)
{
    free(setup);
}

static bool has_seat(const bang_setup *setup, int seat)
{
    return setup != NULL && seat >= 0 && seat < setup->players;
}

games_status bang_setup_name(bang_setup *setup, int seat, const char *name)
{
    if (!has_seat(setup, seat) || name == NULL)
        return GAMES_ERR_ARGUMENT;
    return games_name_set(setup->names[seat], name);
}

games_status bang_setup_open(bang_setup *setup, bool open)
{
    if (setup == NULL)
        return GAMES_ERR_ARGUMENT;
    setup->open = open;
    return GAMES_OK;
}

games_status bang_setup_sid(bang_setup *setup, bool sid)
{
    if (setup == NULL)
        return GAMES_ERR_ARGUMENT;
    setup->deals_sid = sid;
    return GAMES_OK;
}

games_status bang_setup_dodge_city(bang_setup *setup, bool dodge_city)
{
    if (setup == NULL)
        return GAMES_ERR_ARGUMENT;
    setup->dodge_city = dodge_city;
    return GAMES_OK;
}

games_status bang_setup_ending(bang_setup *setup, bang_ending ending)
{
    if (setup == NULL || (unsigned)ending > BANG_ENDING_CARD)
        return GAMES_ERR_ARGUMENT;
    setup->ending = ending;
    return GAMES_OK;
}

/* Fills a list and raises the flag that says so, or does neither. */
static games_status set_list(bang_list *list, const bang_card *cards, size_t count, bool *given)
{
    if (count > BANG_MAX_CARDS)
        return GAMES_ERR_TOO_LARGE;
    for (size_t i = 0; i < count; i++)
        if (cards == NULL || !bang_is_card(cards[i]))
            return GAMES_ERR_ARGUMENT;
    for (size_t i = 0; i < count; i++)
        list->cards[i] = bang_card_face(cards[i]);
    list->count = (uint16_t)count;
    *given = true;
    return GAMES_OK;
}

games_status bang_setup_deck(bang_setup *setup, const bang_card *cards, size_t count, bool shuffle)
{
    if (setup == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(set_list(&setup->deck, cards, count, &setup->has_deck));
    setup->shuffle = shuffle;
    return GAMES_OK;
}

games_status bang_setup_fix_role(bang_setup *setup, int seat, bang_role role)
{
    if (!has_seat(setup, seat) || (unsigned)role >= BANG_ROLES)
        return GAMES_ERR_ARGUMENT;
    setup->fixed[seat].role = role;
    return GAMES_OK;
}

games_status bang_setup_fix_character(bang_setup *setup, int seat, bang_character character)
{
    if (!has_seat(setup, seat) || (unsigned)character >= BANG_CHARACTERS)
        return GAMES_ERR_ARGUMENT;
    setup->fixed[seat].character = character;
    return GAMES_OK;
}

games_status bang_setup_seat(bang_setup *setup, int seat, bang_role role, bang_character character)
{
    if (!has_seat(setup, seat) || role == BANG_NO_ROLE || (unsigned)role >= BANG_ROLES ||
        (unsigned)character >= BANG_CHARACTERS)
        return GAMES_ERR_ARGUMENT;
    setup->seats[seat].role = role;
    setup->seats[seat].character = character;
    setup->is_position = true;
    return GAMES_OK;
}

games_status bang_setup_life(bang_setup *setup, int seat, int life)
{
    if (!has_seat(setup, seat) || life < 0)
        return GAMES_ERR_ARGUMENT;
    setup->seats[seat].life = life;
    setup->is_position = true;
    return GAMES_OK;
}

games_status bang_setup_copies(bang_setup *setup, int seat, bang_character character)
{
    if (!has_seat(setup, seat) || (unsigned)character >= BANG_CHARACTERS)
        return GAMES_ERR_ARGUMENT;
    setup->seats[seat].copies = character;
    setup->is_position = true;
    return GAMES_OK;
}

games_status bang_setup_hand(bang_setup *setup, int seat, const bang_card *cards, size_t count)
{
    if (!has_seat(setup, seat))
        return GAMES_ERR_ARGUMENT;
    return set_list(&setup->seats[seat].hand, cards, count, &setup->is_position);
}

games_status bang_setup_in_play(bang_setup *setup, int seat, const bang_card *cards, size_t count)
{
    if (!has_seat(setup, seat))
        return GAMES_ERR_ARGUMENT;
    return set_list(&setup->seats[seat].in_play, cards, count, &setup->is_position);
}

games_status bang_setup_draw_pile(bang_setup *setup, const bang_card *cards, size_t count)
{
    if (setup == NULL)
        return GAMES_ERR_ARGUMENT;
    return set_list(&setup->draw_pile, cards, count, &setup->is_position);
}

games_status bang_setup_discard_pile(bang_setup *setup, const bang_card *cards, size_t count)
{
    if (setup == NULL)
        return GAMES_ERR_ARGUMENT;
    return set_list(&setup->discard_pile, cards, count, &setup->is_position);
}

games_status bang_setup_turn(bang_setup *setup, int seat, bang_step step)
{
    if (!has_seat(setup, seat) || (unsigned)step > BANG_STEP_PLAY)
        return GAMES_ERR_ARGUMENT;
    setup->turn = seat;
    setup->step = step;
    setup->is_position = true;
    return GAMES_OK;
}
