#include "games/bang/rules/perks.h"

#include "games/bang/rules/distance.h"

#include <string.h>

bool bang_cards_work(const bang_game *game, int seat)
{
    return !bang_ability(game, game->turn)->disarms_others || seat == game->turn;
}

/* No sum passes 255, so all the bytes can be added at once. */
static void add_perks(bang_perks *sum, bang_perks perks, int times)
{
    uint64_t words[2];
    _Static_assert(sizeof perks == sizeof *words, "Perks are one word");
    memcpy(&words[0], sum, sizeof perks);
    memcpy(&words[1], &perks, sizeof perks);
    words[0] += (uint64_t)times * words[1];
    memcpy(sum, &words[0], sizeof perks);
}

static void refit(bang_game *game, int seat)
{
    bang_seat *player = &game->seats[seat];
    game->further -= (bang_per_seat)player->perks.further << 8 * seat;
    player->perks = bang_ability(game, seat)->perks;
    if (bang_cards_work(game, seat))
        add_perks(&player->perks, player->gear, 1);
    game->further += (bang_per_seat)player->perks.further << 8 * seat;
}

NOINLINE static void refit_everybody(bang_game *game)
{
    for (int seat = 0; seat < game->base.players; seat++)
        refit(game, seat);
}

static void include_if(uint8_t *seats, int seat, bool belongs)
{
    *seats = (uint8_t)((*seats & ~BANG_BIT(seat)) | (unsigned)belongs << seat);
}

void bang_set_ability(bang_game *game, int seat, bang_character character)
{
    const bang_character_rules *ability = bang_rules_for(character);
    game->seats[seat].ability = (uint8_t)character;
    game->as_bang[seat] = ability->as_bang;
    include_if(&game->heal_with_pairs, seat, ability->heals_with_pairs);
    include_if(&game->acts_on_empty_hand, seat, ability->on_empty_hand != NULL);
    refit_everybody(game);
    bang_measure_reach(game);
}

void bang_add_gear(bang_game *game, int seat, bang_kind kind, int times)
{
    add_perks(&game->seats[seat].gear, bang_rules_of(kind)->perks, times);
    refit(game, seat);
    bang_measure_reach(game);
}

void bang_set_turn(bang_game *game, int seat)
{
    bool matters = game->dodge_city && (bang_ability(game, game->turn)->disarms_others ||
                                        bang_ability(game, seat)->disarms_others);
    game->turn = (uint8_t)seat;
    if (matters)
        refit_everybody(game);
    bang_measure_reach(game);
}
