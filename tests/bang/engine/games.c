#include "games.h"

#include "bang/game.h"

static void choose_odd_deck(bang_setup *setup, games_rng *rng)
{
    bang_card deck[BANG_MAX_CARDS];
    size_t count = games_rng_below(rng, 16) == 0 ? BANG_MAX_CARDS : games_rng_below(rng, 45);
    for (size_t i = 0; i < count; i++) {
        if (i > 0 && games_rng_below(rng, 3) == 0) {
            deck[i] = deck[games_rng_below(rng, (uint32_t)i)];
        } else {
            deck[i].kind = BANG_BANG + games_rng_below(rng, BANG_WINCHESTER);
            deck[i].rank = 2 + (int)games_rng_below(rng, 13);
            deck[i].suit = games_rng_below(rng, 4);
        }
    }
    assert_ok(bang_setup_deck(setup, deck, count, games_rng_below(rng, 2) == 0));
}

games_state *varied_game(uint64_t seed, bool odd_deck)
{
    games_rng rng = games_rng_seed(seed, GAMES_RNG_BOT);
    bang_setup *setup = bang_setup_new(BANG_MIN_PLAYERS + (int)(seed % 4), NULL);
    assert_ok(bang_setup_open(setup, games_rng_below(&rng, 8) == 0));
    assert_ok(bang_setup_ending(setup, seed % 3 == 2 ? BANG_ENDING_CARD : BANG_ENDING_DEATH));
    if (odd_deck)
        choose_odd_deck(setup, &rng);
    bang_game *game = bang_game_new_from_setup(setup, seed, NULL);
    bang_setup_free(setup);
    return bang_game_as_state(game);
}

bool play_at_random(games_state *state, games_rng *rng)
{
    games_action legal[GAMES_MAX_LEGAL];
    size_t count = games_state_legal(state, legal, GAMES_MAX_LEGAL);
    if (count == 0)
        return false;
    games_action action = legal[games_rng_below(rng, (uint32_t)count)];
    if (games_state_apply(state, action) != GAMES_OK)
        cr_assert_fail("'%s' is listed but refused", move_name(state, action));
    return true;
}

/* Counts a chain's cards, and tells whether it is as long as it says. */
static bool count_chain(const bang_game *game, bang_chain chain, uint8_t *places)
{
    int length = 0;
    for (bang_id card = chain.first; card != 0 && length <= chain.count; length++) {
        places[card]++;
        card = bang_next(game, card);
    }
    return length == chain.count;
}

static bool cards_are_conserved(const bang_game *game)
{
    uint8_t places[UINT8_MAX + 1] = {0};
    if (!count_chain(game, game->draw_pile, places) ||
        !count_chain(game, game->discard_pile, places))
        return false;
    for (int i = 0; i < BANG_MAX_PLAYERS; i++) {
        places[game->offered[i]]++;
        for (int slot = 0; slot < BANG_SLOTS; slot++)
            places[game->seats[i].in_play[slot]]++;
        if (!count_chain(game, game->seats[i].hand, places))
            return false;
    }
    int misplaced = 0;
    for (int card = 1; card <= BANG_MAX_CARDS; card++)
        misplaced += places[card] != (card <= game->card_count);
    return misplaced == 0;
}

static const char *broken_law_of_seat(const bang_game *game, int seat)
{
    const bang_seat *player = &game->seats[seat];
    bang_question question = bang_game_question(game);
    bool alive = bang_game_is_alive(game, seat);
    bool dying = question.type == BANG_ASK_SURVIVE && question.seat == seat;
    if (player->life > player->max_life || (player->life > 0) != (alive && !dying))
        return "life is out of bounds";
    unsigned kinds = 0;
    for (int slot = 0; slot < BANG_SLOTS; slot++) {
        bool filled = player->in_play[slot] != 0;
        kinds |= filled ? BANG_BIT(bang_kind_of(game, player->in_play[slot])) : 0;
        if (filled != (game->filled_slots >> (8 * slot + seat) & 1))
            return "the set of filled slots is stale";
    }
    if (kinds != player->kinds_in_play)
        return "the set of kinds in play is stale";
    if (!alive && (player->hand.count > 0 || kinds != 0 || question.seat == seat))
        return "a dead player has cards, or is asked";
    if (player->role == BANG_SHERIFF && bang_set_has(kinds, BANG_JAIL))
        return "the Sheriff is in Jail";
    bang_face previous = 0;
    for (bang_id card = player->hand.first; card != 0; card = bang_next(game, card)) {
        if (bang_face_of(game, card) < previous || !bang_knows(game, seat, card))
            return "a hand is out of order, or unknown to its owner";
        previous = bang_face_of(game, card);
    }
    return NULL;
}

const char *broken_law(const games_state *state)
{
    const bang_game *game = bang_game_from_const_state(state);
    if (!cards_are_conserved(game))
        return "cards are not conserved";
    int living[BANG_ROLES] = {0};
    for (int seat = 0; seat < state->players; seat++) {
        const char *law = broken_law_of_seat(game, seat);
        if (law != NULL)
            return law;
        living[game->seats[seat].role] += bang_game_is_alive(game, seat);
    }
    bool decided = living[BANG_SHERIFF] == 0 || living[BANG_OUTLAW] + living[BANG_RENEGADE] == 0;
    bang_kind resolving = bang_game_resolving(game);
    if (game->ending == BANG_ENDING_CARD &&
        (resolving == BANG_GATLING || resolving == BANG_INDIANS))
        decided = false;
    if (decided != bang_game_is_over(game))
        return "the game does not end at the death that decides it";
    if (!decided && games_state_legal(state, NULL, 0) == 0)
        return "the seat that is asked has no move";
    return game->task_count <= BANG_MAX_TASKS ? NULL : "the task stack overflowed";
}

const char *position(const char *seat0, const char *seat1, const char *seat2, const char *seat3,
                     const char *rest)
{
    return formatted("libgames 1\ngame bang\nseat 0 role=sheriff %s\nseat 1 role=outlaw %s\n"
                     "seat 2 role=outlaw %s\nseat 3 role=renegade %s\n%s\n",
                     seat0, seat1, seat2, seat3, rest);
}
