/* The laws that every position obeys. */
#include "games.h"

#include "games/bang/rules/distance.h"
#include "games/bang/rules/rulebook.h"
#include "games/bang/table/hands.h"
#include "games/bang/table/tasks.h"

#include <string.h>

/* The same for the same cards in any places. */
static uint64_t sum_of_cards(const bang_game *game)
{
    uint64_t sum = 0;
    for (int i = 0; i < game->draw_pile.count; i++)
        sum += games_rng_mix(game->draw_pile.cards[i] + 1U);
    for (int i = 0; i < game->discard_pile.count; i++)
        sum += games_rng_mix(game->discard_pile.cards[i] + 1U);
    for (int seat = 0; seat < BANG_MAX_PLAYERS; seat++)
        for (int i = 0; i < game->hands[seat].count; i++)
            sum += games_rng_mix(game->hands[seat].cards[i] + 1U);
    for (int i = 0; i < game->laid_count; i++)
        sum += games_rng_mix(game->laid[i].card + 1U);
    for (int i = 0; i < game->offered_count; i++)
        sum += games_rng_mix(game->offered[i] + 1U);
    return sum;
}

static const char *broken_law_of_cards_in_play(const bang_game *game, int seat)
{
    const bang_seat *player = &game->seats[seat];
    bang_kinds kinds = 0;
    bang_perks gear = {0};
    for (int i = 0; i < game->laid_count; i++) {
        bang_kind kind = bang_kind_of(game->laid[i].card);
        if (game->laid[i].seat != seat)
            continue;
        if (kinds >> kind != 0 || bang_rules_of(kind)->colour == BANG_ORANGE ||
            (gear.range > 0 && bang_kind_range(kind) > 0))
            return "a card in play is out of order, repeated, orange or a second weapon";
        kinds |= BANG_BIT(kind);
        gear.nearer += kind == BANG_SCOPE || kind == BANG_BINOCULAR;
        gear.further += kind == BANG_MUSTANG || kind == BANG_HIDEOUT;
        gear.barrels += kind == BANG_BARREL;
        gear.range += bang_kind_range(kind);
        gear.rapid_fire += kind == BANG_VOLCANIC;
    }
    if (kinds != player->in_play || memcmp(&gear, &player->gear, sizeof gear) != 0)
        return "the sums of the cards in play are stale";
    const bang_perks *own = &bang_ability(game, seat)->perks;
    int works = seat == game->turn || game->seats[game->turn].ability != BANG_BELLE_STAR;
    bang_perks perks = {.nearer = own->nearer + works * gear.nearer,
                        .further = own->further + works * gear.further,
                        .barrels = own->barrels + works * gear.barrels,
                        .range = works * gear.range,
                        .rapid_fire = own->rapid_fire + works * gear.rapid_fire};
    if (memcmp(&perks, &player->perks, sizeof perks) != 0 ||
        (uint8_t)(game->further >> 8 * seat) != perks.further ||
        game->as_bang[seat] != bang_ability(game, seat)->as_bang ||
        BANG_HAS(game->heal_with_pairs, seat) != (player->ability == BANG_SID_KETCHUM) ||
        BANG_HAS(game->acts_on_empty_hand, seat) != (player->ability == BANG_SUZY_LAFAYETTE))
        return "what is kept of an ability is stale";
    if (seat == game->turn && (game->fresh & ~kinds) != 0)
        return "a fresh card is not in play";
    return player->role == BANG_SHERIFF && BANG_HAS(kinds, BANG_JAIL) ? "the Sheriff is in Jail"
                                                                      : NULL;
}

static const char *broken_law_of_seat(const bang_game *game, int seat, bang_question question)
{
    const bang_seat *player = &game->seats[seat];
    const bang_hand *hand = &game->hands[seat];
    bool alive = bang_is_alive(game, seat);
    bool dying = question.type == BANG_ASK_SURVIVE && question.seat == seat;
    bool shared_out = question.type == BANG_ASK_INHERIT && question.other == seat;
    if (player->life > player->max_life || (player->life > 0) != (alive && !dying))
        return "life is out of bounds";
    if (!alive && (((hand->count > 0 || player->in_play != 0) && !shared_out) ||
                   question.seat == seat || player->ability != BANG_NO_CHARACTER))
        return "a dead player has cards or an ability, or is asked";
    if (alive && player->character != BANG_VERA_CUSTER && player->ability != player->character)
        return "a player has another's ability";
    for (int i = 0; i < hand->count; i++)
        if ((i > 0 && hand->cards[i] < hand->cards[i - 1]) || !BANG_HAS(hand->known_to[i], seat))
            return "a hand is out of order, or unknown to its owner";
    if (game->held_over.least[seat] > game->held_over.most[seat] ||
        game->held_over.most[seat] > hand->count)
        return "a hand cannot hold what the reshuffle left in it";
    return broken_law_of_cards_in_play(game, seat);
}

static bool reach_is_fresh(const bang_game *game)
{
    enum { BEYOND_ANY_SEAT = 100 };
    int seat = game->turn;
    return bang_seats_in_reach(game, BANG_ANY_DISTANCE) ==
               bang_seats_within(game, seat, BEYOND_ANY_SEAT) &&
           bang_seats_in_reach(game, BANG_DISTANCE_ONE) == bang_seats_within(game, seat, 1) &&
           bang_seats_in_reach(game, BANG_WEAPON_RANGE) ==
               bang_seats_within(game, seat, bang_range(game, seat));
}

static bool ends_when_decided(const bang_game *game)
{
    int living[BANG_ROLES] = {0};
    for (int seat = 0; seat < game->base.players; seat++)
        living[game->seats[seat].role] += bang_is_alive(game, seat);
    bool over = bang_game_is_over(game);
    if (game->base.players == 3 && over)
        return game->living_count < 3 && games_count_bits(game->winners & game->living) == 1;
    bool decided = game->base.players == 3 ? game->living_count < 2
                                           : living[BANG_SHERIFF] == 0 ||
                                                 living[BANG_OUTLAW] + living[BANG_RENEGADE] == 0;
    bang_kind resolving = bang_game_resolving(game);
    bool may_wait =
        game->ending == BANG_ENDING_CARD &&
        (resolving == BANG_GATLING || resolving == BANG_INDIANS || resolving == BANG_HOWITZER);
    return over == (decided && !may_wait);
}

/* This is why the stack is never full. */
static bool tasks_nest_once(const bang_game *game)
{
    uint64_t types = 0;
    int questions = 0;
    for (uint32_t i = 0; i < game->task_count; i++) {
        types |= BANG_BIT(game->tasks[i].type);
        questions += game->tasks[i].type < BANG_FIRST_JOB;
    }
    return games_count_bits(types) == (int)game->task_count && questions <= 2;
}

const char *broken_law(const games_state *state, const games_state *start)
{
    const bang_game *game = bang_game_from_const_state(state);
    if (sum_of_cards(game) != sum_of_cards(bang_game_from_const_state(start)))
        return "cards are not conserved";
    bang_question question = bang_game_question(game);
    for (int seat = 0; seat < state->players; seat++) {
        const char *law = broken_law_of_seat(game, seat, question);
        if (law != NULL)
            return law;
    }
    if (!reach_is_fresh(game))
        return "the seats in reach are stale";
    if (!ends_when_decided(game))
        return "the game does not end at the death that decides it";
    if (!bang_game_is_over(game) && games_state_legal(state, NULL, 0) == 0)
        return "the seat that is asked has no move";
    if (game->log != NULL)
        return "the state keeps a pointer";
    return tasks_nest_once(game) ? NULL : "a task is on the stack twice, or a third question is";
}
