/* Refusing the set positions that play cannot reach, and the deals that cannot be made. */
#include "bang/rules.h"
#include "bang/setup.h"

#include "core/error.h"

static games_status check_in_play(const bang_seat_setup *seat)
{
    unsigned slots = 0;
    for (int i = 0; i < seat->in_play.count; i++) {
        bang_kind kind = bang_face_kind(seat->in_play.faces[i]);
        if (!bang_is_blue(kind))
            return GAMES_ERR_ORANGE_IN_PLAY;
        if (kind == BANG_JAIL && seat->role == BANG_SHERIFF)
            return GAMES_ERR_SHERIFF_IN_JAIL;
        int slot = bang_slot_for(kind);
        if (bang_set_has(slots, slot))
            return slot == BANG_WEAPON_SLOT ? GAMES_ERR_TWO_WEAPONS : GAMES_ERR_ALREADY_IN_PLAY;
        slots |= BANG_BIT(slot);
    }
    return GAMES_OK;
}

static games_status check_seat(const bang_setup *setup, int index)
{
    const bang_seat_setup *seat = &setup->seats[index];
    if (seat->role == BANG_NO_ROLE)
        return GAMES_ERR_POSITION_INCOMPLETE;
    for (int other = 0; other < index; other++) {
        if (seat->character != BANG_NO_CHARACTER &&
            seat->character == setup->seats[other].character)
            return GAMES_ERR_CHARACTER_TWICE;
        if (seat->role == BANG_SHERIFF && setup->seats[other].role == BANG_SHERIFF)
            return GAMES_ERR_SHERIFF_COUNT;
    }
    if (seat->life > bang_max_life(seat->role, seat->character))
        return GAMES_ERR_TOO_MUCH_LIFE;
    if (seat->life == 0 && seat->hand.count + seat->in_play.count > 0)
        return GAMES_ERR_DEAD_WITH_CARDS;
    return check_in_play(seat);
}

static games_status blame_seat(games_status status, int seat, int line, games_error *error)
{
    FAIL(error, status, "error.seat", NUMBER("seat", seat), REASON(status));
    games_locate(error, line, 0);
    return status;
}

games_status bang_check_position(const bang_setup *setup, games_error *error)
{
    if (setup->has_deck)
        return games_report(error, GAMES_ERR_DECK_WITH_POSITION);
    for (int seat = 0; seat < setup->players; seat++)
        if (setup->fixed[seat].role != BANG_NO_ROLE ||
            setup->fixed[seat].character != BANG_NO_CHARACTER)
            return FAIL(error, GAMES_ERR_DECK_WITH_POSITION, "error.deal_with_position");
    int cards = setup->draw_pile.count + setup->discard_pile.count;
    unsigned roles = 0;
    unsigned living_roles = 0;
    for (int index = 0; index < setup->players; index++) {
        const bang_seat_setup *seat = &setup->seats[index];
        games_status status = check_seat(setup, index);
        if (status != GAMES_OK)
            return blame_seat(status, index, seat->line, error);
        cards += seat->hand.count + seat->in_play.count;
        roles |= BANG_BIT(seat->role);
        living_roles |= seat->life != 0 ? BANG_BIT(seat->role) : 0;
    }
    if (cards > BANG_MAX_CARDS)
        return FAIL(error, GAMES_ERR_TOO_LARGE, "error.cards_counted",
                    NUMBER("max", BANG_MAX_CARDS), NUMBER("found", cards));
    if (!bang_set_has(roles, BANG_SHERIFF))
        return games_report(error, GAMES_ERR_SHERIFF_COUNT);
    if (bang_is_decided(living_roles))
        return games_report(error, GAMES_ERR_ALREADY_DECIDED);
    if (setup->turn != GAMES_NOBODY && setup->seats[setup->turn].life == 0)
        return blame_seat(GAMES_ERR_DEAD_WITH_TURN, setup->turn, setup->turn_line, error);
    return GAMES_OK;
}

games_status bang_check_deal(const bang_setup *setup, games_error *error)
{
    int left[BANG_ROLES] = {[BANG_NO_ROLE] = BANG_MAX_PLAYERS};
    for (int seat = 0; seat < setup->players; seat++)
        left[bang_table_roles[seat]]++;
    for (int seat = 0; seat < setup->players; seat++) {
        bang_fixed fixed = setup->fixed[seat];
        if (left[fixed.role]-- == 0)
            return blame_seat(GAMES_ERR_ROLE_COUNT, seat, fixed.line, error);
        for (int other = 0; other < seat && fixed.character != BANG_NO_CHARACTER; other++)
            if (fixed.character == setup->fixed[other].character)
                return blame_seat(GAMES_ERR_CHARACTER_TWICE, seat, fixed.line, error);
    }
    return GAMES_OK;
}
