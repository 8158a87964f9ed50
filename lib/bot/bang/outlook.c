#include "bot/bang/outlook.h"

#include "bot/bang/belief.h"

#include <string.h>

/* Cards of one sort past this many add little, and were too rare to fit. */
enum { PLENTY = 4 };

static int capped(int count)
{
    return count < PLENTY ? count : PLENTY;
}

static void note_cards(const bang_game *world, int seat, double *traits)
{
    const bang_hand *hand = &world->hands[seat];
    uint8_t held[BANG_KINDS] = {0};
    for (int i = 0; i < hand->count; i++)
        held[bang_kind_of(hand->cards[i])]++;
    traits[BANG_TRAIT_BANGS] = capped(held[BANG_BANG]);
    traits[BANG_TRAIT_ARMED] = held[BANG_BANG] > 0;
    traits[BANG_TRAIT_MISSED] = capped(held[BANG_MISSED]);
    traits[BANG_TRAIT_BEERS] = bang_beer_points(world, seat) > 0 ? capped(held[BANG_BEER]) : 0;
    traits[BANG_TRAIT_OTHER_CARDS] =
        capped(hand->count - held[BANG_BANG] - held[BANG_MISSED] - held[BANG_BEER]);
    traits[BANG_TRAIT_BARRELS] = world->seats[seat].perks.barrels;
    traits[BANG_TRAIT_MUSTANGS] = world->seats[seat].perks.further;
    traits[BANG_TRAIT_RANGE] = capped(bang_range(world, seat) + world->seats[seat].perks.nearer);
    traits[BANG_TRAIT_RAPID_FIRE] = world->seats[seat].perks.rapid_fire > 0;
    traits[BANG_TRAIT_JAILED] = bang_has_in_play(world, seat, BANG_JAIL);
    traits[BANG_TRAIT_DYNAMITE] = bang_has_in_play(world, seat, BANG_DYNAMITE);
}

/* A row for each living seat. */
static void note_traits(const bang_game *world, double traits[][BANG_TRAITS])
{
    unsigned in_range[BANG_MAX_PLAYERS] = {0};
    for (int seat = 0; seat < world->base.players; seat++)
        if (bang_is_alive(world, seat))
            in_range[seat] = bang_seats_within(world, seat, bang_range(world, seat));
    double share = 1.0 / world->living_count;
    int seat =
        bang_is_alive(world, world->turn) ? world->turn : bang_next_living(world, world->turn);
    for (int wait = 0; wait < world->living_count; wait++, seat = bang_next_living(world, seat)) {
        double *row = traits[seat];
        int attackers = 0;
        for (int other = 0; other < world->base.players; other++)
            attackers += BANG_HAS(in_range[other], seat);
        note_cards(world, seat, row);
        row[BANG_TRAIT_ALIVE] = 1;
        row[BANG_TRAIT_LIFE] = world->seats[seat].life;
        row[BANG_TRAIT_LAST_LIFE] = world->seats[seat].life <= 1;
        row[BANG_TRAIT_HAS_TURN] = wait == 0;
        row[BANG_TRAIT_WAIT] = wait * share;
        row[BANG_TRAIT_REACHES_SHERIFF] = BANG_HAS(in_range[seat], world->sheriff);
        row[BANG_TRAIT_IN_SHERIFFS_REACH] = BANG_HAS(in_range[world->sheriff], seat);
        row[BANG_TRAIT_ATTACKERS] = attackers * share;
        row[BANG_TRAIT_SUSPECT] = world->attacks[seat][world->sheriff] > 0;
    }
}

static double rectified(double value)
{
    return value > 0 ? value : 0;
}

static void add_player(const bang_seat *player, const double *traits, double *units)
{
    const bang_network *network = &bang_fitted_network;
    double qualities[BANG_QUALITIES];
    memcpy(qualities, network->by_character[player->character], sizeof qualities);
    for (int trait = 0; trait < BANG_TRAITS; trait++)
        for (int quality = 0; quality < BANG_QUALITIES; quality++)
            qualities[quality] += traits[trait] * network->by_trait[trait][quality];
    for (int quality = 0; quality < BANG_QUALITIES; quality++)
        for (int unit = 0; unit < BANG_UNITS; unit++)
            units[unit] +=
                rectified(qualities[quality]) * network->by_quality[player->role][quality][unit];
}

static double odds_of(bang_side side, const double *units)
{
    double log_odds = 0;
    for (int unit = 0; unit < BANG_UNITS; unit++)
        log_odds += rectified(units[unit]) * bang_fitted_network.by_unit[side][unit];
    return bang_exp(log_odds);
}

double bang_outlook(const bang_game *world, int seat)
{
    bang_role role = world->seats[seat].role;
    if (games_is_over(&world->base))
        return BANG_HAS(world->winners, seat);
    if (bang_is_game_for_three(world))
        return world->seats[seat].life / (2.0 * world->seats[seat].max_life);
    if (role == BANG_RENEGADE && !bang_is_alive(world, seat))
        return 0;
    double traits[BANG_MAX_PLAYERS][BANG_TRAITS];
    double units[BANG_UNITS];
    int renegades = 0;
    note_traits(world, traits);
    memcpy(units, bang_fitted_network.bias, sizeof units);
    for (unsigned seats = world->living; seats != 0; seats &= seats - 1) {
        int living = games_lowest_bit(seats);
        add_player(&world->seats[living], traits[living], units);
        renegades += world->seats[living].role == BANG_RENEGADE;
    }
    double law = odds_of(BANG_SIDE_LAW, units);
    double outlaws = odds_of(BANG_SIDE_OUTLAWS, units);
    double renegade = renegades > 0 ? odds_of(BANG_SIDE_RENEGADE, units) : 0;
    double own = role == BANG_RENEGADE ? renegade / renegades : role == BANG_OUTLAW ? outlaws : law;
    return own / (law + outlaws + renegade);
}
