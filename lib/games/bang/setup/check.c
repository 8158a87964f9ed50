#include "games/bang/setup/check.h"

#include "games/bang/rules/ending.h"
#include "games/bang/rules/in_play.h"
#include "games/bang/rules/life.h"
#include "games/bang/setup/decks.h"
#include "text/error.h"

bang_role bang_starting_role(int players)
{
    return players == BANG_MIN_PLAYERS_NO_SHERIFF ? BANG_DEPUTY : BANG_SHERIFF;
}

int bang_first_turn(const bang_setup *setup)
{
    if (setup->turn != GAMES_NOBODY)
        return setup->turn;
    int seat = 0;
    while (setup->seats[seat].role != bang_starting_role(setup->players))
        seat++;
    return seat;
}

static games_status need_dodge_city(const char *name, games_error *error)
{
    return FAIL(error, GAMES_ERR_UNKNOWN_NAME, "error.needs_dodge_city", WORDS("found", name));
}

games_status bang_check_base_kind(bang_kind kind, games_error *error)
{
    return (int)kind <= BANG_LAST_BASE_KIND ? GAMES_OK
                                            : need_dodge_city(bang_kind_name(kind), error);
}

games_status bang_check_base_character(bang_character character, games_error *error)
{
    return (int)character <= BANG_LAST_BASE_CHARACTER
               ? GAMES_OK
               : need_dodge_city(bang_character_name(character), error);
}

static games_status check_base_cards(const bang_list *list, games_error *error)
{
    for (int i = 0; i < list->count; i++)
        TRY(bang_check_base_kind(bang_kind_of(list->cards[i]), error));
    return GAMES_OK;
}

static games_status check_base_game(const bang_setup *setup, games_error *error)
{
    for (int seat = 0; seat < setup->players; seat++) {
        TRY(bang_check_base_character(setup->fixed[seat].character, error));
        TRY(bang_check_base_character(setup->seats[seat].character, error));
        TRY(check_base_cards(&setup->seats[seat].hand, error));
        TRY(check_base_cards(&setup->seats[seat].in_play, error));
    }
    TRY(check_base_cards(&setup->draw_pile, error));
    TRY(check_base_cards(&setup->discard_pile, error));
    return check_base_cards(&setup->deck, error);
}

games_status bang_check_in_play(const bang_list *cards, bang_role role)
{
    bang_kinds kinds = 0;
    bool is_armed = false;
    for (int i = 0; i < cards->count; i++) {
        bang_kind kind = bang_kind_of(cards->cards[i]);
        if (bang_rules_of(kind)->colour == BANG_ORANGE)
            return GAMES_ERR_ORANGE_IN_PLAY;
        if (kind == BANG_JAIL && role == BANG_SHERIFF)
            return GAMES_ERR_SHERIFF_IN_JAIL;
        if (is_armed && bang_is_weapon(kind))
            return GAMES_ERR_TWO_WEAPONS;
        if (BANG_HAS(kinds, kind))
            return GAMES_ERR_ALREADY_IN_PLAY;
        kinds |= BANG_BIT(kind);
        is_armed |= bang_is_weapon(kind);
    }
    return GAMES_OK;
}

static bool may_copy(const bang_setup *setup, const bang_seat_setup *seat)
{
    bool has_model = false;
    for (int other = 0; other < setup->players; other++)
        has_model |= setup->seats[other].character == seat->copies;
    return bang_rules_for(seat->character)->copies && seat->life != 0 && has_model &&
           seat->copies != seat->character;
}

static games_status check_role(const bang_setup *setup, int index)
{
    bang_role role = setup->seats[index].role;
    bool is_repeated = false;
    for (int other = 0; other < index; other++)
        is_repeated |= setup->seats[other].role == role;
    if (setup->players == BANG_MIN_PLAYERS_NO_SHERIFF)
        return is_repeated || role == BANG_SHERIFF ? GAMES_ERR_ROLE_COUNT : GAMES_OK;
    return is_repeated && role == BANG_SHERIFF ? GAMES_ERR_SHERIFF_COUNT : GAMES_OK;
}

static games_status check_seat(const bang_setup *setup, int index)
{
    const bang_seat_setup *seat = &setup->seats[index];
    if (seat->role == BANG_NO_ROLE)
        return GAMES_ERR_POSITION_INCOMPLETE;
    for (int other = 0; other < index && seat->character != BANG_NO_CHARACTER; other++)
        if (seat->character == setup->seats[other].character)
            return GAMES_ERR_CHARACTER_TWICE;
    TRY(check_role(setup, index));
    if (seat->life > bang_max_life(seat->role, seat->character))
        return GAMES_ERR_TOO_MUCH_LIFE;
    if (seat->life == 0 && seat->hand.count + seat->in_play.count > 0)
        return GAMES_ERR_DEAD_WITH_CARDS;
    if (seat->copies != BANG_NO_CHARACTER && !may_copy(setup, seat))
        return GAMES_ERR_CANNOT_COPY;
    return bang_check_in_play(&seat->in_play, seat->role);
}

static games_status blame_seat(games_status status, int seat, int line, games_error *error)
{
    FAIL(error, status, "error.seat", NUMBER("seat", seat), REASON(status));
    games_locate(error, line, 0);
    return status;
}

static games_status check_sides(const bang_setup *setup)
{
    unsigned roles = 0;
    unsigned living_roles = 0;
    for (int seat = 0; seat < setup->players; seat++) {
        roles |= BANG_BIT(setup->seats[seat].role);
        living_roles |= setup->seats[seat].life != 0 ? BANG_BIT(setup->seats[seat].role) : 0;
    }
    if (!BANG_HAS(roles, bang_starting_role(setup->players)))
        return GAMES_ERR_SHERIFF_COUNT;
    return bang_roles_decide(living_roles, setup->players) ? GAMES_ERR_ALREADY_DECIDED : GAMES_OK;
}

static games_status check_position(const bang_setup *setup, games_error *error)
{
    if (setup->has_deck)
        return games_report(error, GAMES_ERR_DECK_WITH_POSITION);
    for (int seat = 0; seat < setup->players; seat++)
        if (setup->fixed[seat].role != BANG_NO_ROLE ||
            setup->fixed[seat].character != BANG_NO_CHARACTER)
            return FAIL(error, GAMES_ERR_DECK_WITH_POSITION, "error.deal_with_position");
    int cards = setup->draw_pile.count + setup->discard_pile.count;
    for (int index = 0; index < setup->players; index++) {
        const bang_seat_setup *seat = &setup->seats[index];
        games_status status = check_seat(setup, index);
        if (status != GAMES_OK)
            return blame_seat(status, index, seat->line, error);
        cards += seat->hand.count + seat->in_play.count;
    }
    if (cards > BANG_MAX_CARDS)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.cards_counted",
                    NUMBER("max", BANG_MAX_CARDS), NUMBER("found", cards));
    TRY(games_report(error, check_sides(setup)));
    int turn = bang_first_turn(setup);
    if (setup->seats[turn].life == 0)
        return blame_seat(GAMES_ERR_DEAD_WITH_TURN, turn, setup->turn_line, error);
    return GAMES_OK;
}

static games_status check_deal(const bang_setup *setup, games_error *error)
{
    bang_list roles;
    bang_list_roles(&roles, setup->players);
    for (int seat = 0; seat < setup->players; seat++) {
        bang_fixed fixed = setup->fixed[seat];
        if (fixed.role != BANG_NO_ROLE && !bang_list_remove(&roles, (uint16_t)fixed.role))
            return blame_seat(GAMES_ERR_ROLE_COUNT, seat, fixed.line, error);
        for (int other = 0; other < seat && fixed.character != BANG_NO_CHARACTER; other++)
            if (fixed.character == setup->fixed[other].character)
                return blame_seat(GAMES_ERR_CHARACTER_TWICE, seat, fixed.line, error);
    }
    return GAMES_OK;
}

games_status bang_check_setup(const bang_setup *setup, games_error *error)
{
    if (!setup->dodge_city)
        TRY(check_base_game(setup, error));
    return setup->is_position ? check_position(setup, error) : check_deal(setup, error);
}
