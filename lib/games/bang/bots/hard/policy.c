#include "games/bang/bots/hard/instinct.h"

#include "games/bang/bots/normal/gist.h"
#include "games/bang/rules/turn.h"
#include "games/bang/table/hands.h"

#include <string.h>

/* The runs of a move's traits. */
enum {
    PLAYED = 0,
    USED = PLAYED + BANG_KINDS,   /* Or answered with. */
    GIVEN_UP = USED + BANG_KINDS, /* Discarded or returned. */
    TAKEN = GIVEN_UP + BANG_KINDS,
    DEED = TAKEN + BANG_KINDS,
    GRADED = DEED + BANG_DO_COPY + 1
};

/* The appeal that the choice of `normal` has for free, so that training starts from its play. */
static const float habit = 1;

/* The others, each of whom counts for a role by its chance of having it. */
typedef struct company {
    double number[BANG_ROLES];
    double life[BANG_ROLES];
    double targets[BANG_ROLES];
    double threats[BANG_ROLES];
    int frail;
} company;

static company company_of(const bang_survey *table, int seat)
{
    company others = {0};
    BANG_FOR_EACH (other, table->game->living & ~BANG_BIT(seat)) {
        int life = (int)table->game->seats[other].life;
        others.frail += life <= 1;
        for (int role = BANG_DEPUTY; role < BANG_ROLES; role++) {
            double chance = table->repute[other][role];
            others.number[role] += chance;
            others.life[role] += chance * life;
            others.targets[role] += chance * BANG_HAS(table->in_range[seat], other);
            others.threats[role] += chance * BANG_HAS(table->in_range[other], seat);
        }
    }
    return others;
}

static int rounded(double amount)
{
    return (int)(amount + 0.5);
}

static void note_plight(const bang_survey *table, int seat, bang_traits *traits)
{
    const bang_game *game = table->game;
    company others = company_of(table, seat);
    int centre = bang_centre_for(game, seat);
    const int numbers[] = {
        game->seats[seat].role,
        game->seats[centre].life,
        bang_hand_size(game, centre),
        bang_excess_cards(game, seat) + 3,
        (game->bangs_played > 0) + 2 * (bang_top_task(game).count > 1),
        rounded(others.number[BANG_DEPUTY]),
        rounded(others.number[BANG_OUTLAW]),
        rounded(others.life[BANG_DEPUTY]),
        rounded(others.life[BANG_OUTLAW]),
        rounded(others.life[BANG_RENEGADE]),
        bang_halves(others.targets[BANG_DEPUTY]),
        bang_halves(others.targets[BANG_OUTLAW]),
        bang_halves(others.threats[BANG_DEPUTY]),
        bang_halves(others.threats[BANG_OUTLAW]),
        bang_halves(others.threats[BANG_RENEGADE]),
        others.frail,
    };
    bang_note(traits, BANG_TRAITS_WITH_HAND + bang_top_task(game).type);
    BANG_NOTE_GRADES(traits, BANG_TRAITS_WITH_HAND + BANG_FIRST_JOB, BANG_MOVER_TRAITS, numbers);
}

static void note_target(const bang_survey *table, int seat, int target, bang_traits *traits)
{
    const bang_game *game = table->game;
    const bang_hand *hand = &game->hands[target];
    int known[2] = {0};
    for (int i = 0; i < hand->count; i++) {
        bool is_known = BANG_HAS(hand->known_to[i], seat);
        known[0] += is_known & (bang_kind_of(hand->cards[i]) == BANG_BANG);
        known[1] += is_known & BANG_HAS(game->kinds.missed, bang_kind_of(hand->cards[i]));
    }
    const int numbers[] = {
        1 + BANG_HAS(table->in_range[seat], target) + 2 * BANG_HAS(table->in_range[target], seat) +
            4 * (target == bang_centre_for(game, seat)),
        game->attacks[target][seat],
        known[0],
        known[1],
    };
    bang_note_public(table, target, traits);
    BANG_NOTE_GRADES(traits, BANG_PUBLIC_TRAITS, BANG_TARGET_TRAITS, numbers);
}

static int run_for(bang_deed deed)
{
    return deed == BANG_DO_PLAY                            ? PLAYED
           : deed == BANG_DO_USE || deed == BANG_DO_ANSWER ? USED
           : deed == BANG_DO_PICK                          ? TAKEN
                                                           : GIVEN_UP;
}

static void note_move(const bang_game *game, const bang_option *options, int rank,
                      bang_traits *traits)
{
    games_action move = options[rank].action;
    bang_deed deed = bang_deed_of(move);
    bang_face card = bang_card_of(move);
    bang_face taken = deed == BANG_DO_DRAW_DISCARD
                          ? game->discard_pile.cards[game->discard_pile.count - 1]
                          : bang_target_card_of(move);
    traits->count = 0;
    bang_note(traits, DEED + (int)deed);
    if (card != 0)
        bang_note(traits, run_for(deed) + (int)bang_kind_of(card));
    if (taken != 0)
        bang_note(traits, TAKEN + (int)bang_kind_of(taken));
    int better_aims = 0;
    for (int i = 0; i < rank; i++)
        better_aims += bang_card_of(options[i].action) == card;
    int copies = 0;
    for (const bang_face *held = game->hands[game->base.to_move].cards; *held != 0; held++)
        copies += bang_kind_of(*held) == bang_kind_of(card);
    double worth = options[rank].worth;
    const int numbers[] = {
        1 + rank,
        better_aims,
        worth > 0 ? 1 + rounded(worth) : 0,
        bang_halves(-worth),
        bang_halves(options[0].worth - worth),
        copies,
        deed <= BANG_DO_USE ? bang_card_gists[bang_kind_of(card)].harm : 0,
        bang_target_of(move) == game->base.to_move,
    };
    BANG_NOTE_GRADES(traits, GRADED, BANG_MOVE_TRAITS, numbers);
}

/* Whom a move is aimed at, or else who is asking. */
static int target_of(const bang_game *game, games_action move)
{
    int target = bang_target_of(move);
    if (bang_deed_of(move) == BANG_DO_ANSWER || bang_deed_of(move) == BANG_DO_PASS)
        target = bang_top_task(game).other;
    return target == GAMES_NOBODY || target == game->base.to_move || !bang_is_alive(game, target)
               ? GAMES_NOBODY
               : target;
}

static void note_everything(const bang_game *game, const bang_weights *weights,
                            const bang_option *options, bang_instinct *instinct)
{
    int seat = (int)game->base.to_move;
    bang_survey table;
    bang_take_survey(game, weights, &table);
    bang_note_public(&table, seat, &instinct->mover);
    bang_note_hand(&game->hands[seat], &instinct->mover);
    /* Its own repute is what the table thinks. For the others, it knows better. */
    if (seat != game->sheriff)
        bang_guess_roles(game, seat, weights, table.repute);
    note_plight(&table, seat, &instinct->mover);
    bang_seats targets = 0;
    for (int i = 0; i < instinct->count; i++) {
        bang_impulse *impulse = &instinct->impulses[i];
        impulse->action = options[i].action;
        impulse->target = target_of(game, impulse->action);
        note_move(game, options, i, &impulse->traits);
        targets |= impulse->target != GAMES_NOBODY ? BANG_BIT(impulse->target) : 0;
    }
    BANG_FOR_EACH (target, targets)
        note_target(&table, seat, target, &instinct->targets[target]);
    instinct->part = bang_part_of(game, seat);
}

static void rate(const bang_instinct_network *network, const bang_instinct *instinct,
                 const float *mover, bang_impulse *impulse)
{
    bang_layer qualities;
    memcpy(qualities, mover, sizeof qualities);
    if (impulse->target != GAMES_NOBODY)
        bang_add_traits(qualities, network->by_target_trait, &instinct->targets[impulse->target]);
    bang_add_traits(qualities, network->by_move_trait, &impulse->traits);
    bang_rectify(qualities);
    memcpy(impulse->qualities, qualities, sizeof qualities);
    bang_layer units;
    memcpy(units, network->bias[instinct->part], sizeof units);
    bang_add_qualities(units, network->by_quality[instinct->part], qualities);
    bang_rectify(units);
    memcpy(impulse->units, units, sizeof units);
    impulse->appeal = bang_dot(units, network->for_appeal[instinct->part]);
}

games_action bang_follow_instinct(const bang_wits *wits, const bang_game *game, bang_mind *mind,
                                  bang_instinct *instinct)
{
    const bang_instinct_network *network = &wits->networks->instinct;
    bang_option options[BANG_MOST_OPTIONS];
    instinct->count = bang_daring_options(game, mind, options, BANG_MOST_OPTIONS);
    instinct->favourite = 0;
    if (instinct->count == 1)
        return instinct->impulses[0].action = options[0].action;
    note_everything(game, wits->weights, options, instinct);
    bang_layer mover = {0};
    bang_add_traits(mover, network->by_mover_trait, &instinct->mover);
    for (int i = 0; i < instinct->count; i++) {
        bang_impulse *impulse = &instinct->impulses[i];
        rate(network, instinct, mover, impulse);
        impulse->appeal += i == 0 ? habit : 0;
        if (impulse->appeal > instinct->impulses[instinct->favourite].appeal)
            instinct->favourite = i;
    }
    return instinct->impulses[instinct->favourite].action;
}
