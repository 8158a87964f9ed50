/* The generated weights and networks do their jobs, on seeded games that they were not fitted to.
 * Each bar is far below what a sound training reaches, and far above what zeros do. */
#include "games/bang/bots/hard/policy.h"
#include "games/bang/bots/hard/value.h"
#include "games/bang/bots/hard/worlds.h"
#include "games/bang/bots/normal/summary.h"
#include "games/bang/engine/engine.h"
#include "games/bang/rules/rulebook.h"

#include <games/state.h>

#include <criterion/criterion.h>

enum { MOVE_CAP = 2000, MIDGAME = 60 };

static const bang_model model = {&bang_tuned_weights, &bang_trained_networks};
static const char *const base_game = "bang(players=5)";
static const char *const dodge_city = "bang(players=5,dodge_city=true)";
static const char *const for_three = "bang(players=3,dodge_city=true)";

typedef games_action player(const bang_game *game);

static games_action normal(const bang_game *game)
{
    bang_scorer scorer = {.weights = model.weights};
    return bang_normal_move(game, &scorer);
}

static games_action by_policy(const bang_game *game)
{
    bang_scorer scorer = {.weights = model.weights};
    bang_policy policy;
    return bang_follow_policy(&model, game, &scorer, &policy);
}

static games_action at_random(const bang_game *game)
{
    games_action legal[GAMES_MAX_LEGAL];
    games_rng rng = {game->rng.state + game->base.moves};
    size_t count = games_state_legal(&game->base, legal, GAMES_MAX_LEGAL);
    return legal[games_rng_below(&rng, (uint32_t)count)];
}

static bang_game dealt(const char *spec, int seed)
{
    games_state *state = games_state_new(spec, (uint64_t)seed, NULL);
    cr_assert_not_null(state);
    bang_game game = *bang_game_from_state(state);
    games_state_free(state);
    return game;
}

static void play_until(bang_game *game, uint64_t moves, player *seat_0, player *others)
{
    while (!games_is_over(&game->base) && game->base.moves < moves)
        bang_apply_legal(game, (game->base.to_move == 0 ? seat_0 : others)(game));
}

static double percent_won(const char *spec, int deals, player *seat_0, player *others)
{
    int wins = 0;
    for (int seed = 1; seed <= deals; seed++) {
        bang_game game = dealt(spec, seed);
        play_until(&game, MOVE_CAP, seat_0, others);
        wins += BANG_HAS(game.winners, 0);
    }
    return 100.0 * wins / deals;
}

Test(weights, beat_random_play_in_every_game)
{
    cr_assert_gt(percent_won(base_game, 300, normal, at_random), 70);
    cr_assert_gt(percent_won(dodge_city, 300, normal, at_random), 70);
    cr_assert_gt(percent_won(for_three, 300, normal, at_random), 70);
}

Test(weights, find_a_use_for_every_card_and_ability)
{
    bang_kinds used = 0;
    uint64_t powers = 0;
    for (int seed = 1; seed <= 200; seed++) {
        bang_game game = dealt(dodge_city, seed);
        while (!games_is_over(&game.base) && game.base.moves < MOVE_CAP) {
            games_action move = normal(&game);
            bang_kind kind = bang_kind_of(bang_card_of(move));
            bang_deed deed = bang_deed_of(move);
            if (deed == BANG_DO_USE || (deed == BANG_DO_ANSWER && bang_rules_of(kind)->dodges) ||
                (deed == BANG_DO_PLAY && bang_rules_of(kind)->colour != BANG_GREEN))
                used |= BANG_BIT(kind);
            if (deed == BANG_DO_ABILITY)
                powers |= BANG_BIT(game.seats[game.turn].ability);
            bang_apply_legal(&game, move);
        }
    }
    for (int kind = BANG_BANG; kind < BANG_KINDS; kind++)
        cr_expect(BANG_HAS(used, kind), "%s is never used", bang_kind_name(kind));
    for (int character = 0; character < BANG_CHARACTERS; character++)
        cr_expect_eq(BANG_HAS(powers, character),
                     bang_rules_for(character)->power.effect.run != NULL, "%s",
                     bang_character_name(character));
}

static bool says_something(bang_summary summary)
{
    return summary.harm != BANG_HARMLESS || summary.draws > 0 || summary.heals > 0;
}

Test(summaries, every_effect_has_one)
{
    for (int kind = BANG_BANG; kind < BANG_KINDS; kind++)
        cr_expect_eq(
            says_something(bang_card_summaries[kind]), bang_rules_of(kind)->effect.run != NULL,
            "%s needs its line in lib/games/bang/bots/normal/summary.c", bang_kind_name(kind));
    for (int character = 0; character < BANG_CHARACTERS; character++)
        cr_expect_eq(says_something(bang_power_summaries[character]),
                     bang_rules_for(character)->power.effect.run != NULL,
                     "%s needs its line in lib/games/bang/bots/normal/summary.c",
                     bang_character_name(character));
}

Test(policy, beats_normal_without_a_search)
{
    double gain = percent_won(base_game, 2000, by_policy, normal) -
                  percent_won(base_game, 2000, normal, normal);
    cr_assert_gt(gain, 3, "it gains %.1f points", gain);
}

/* The mean square of its errors, against that of a guess that knows only how often seat 0 wins. */
static double error_of_the_value(const char *spec, uint64_t moves)
{
    double games = 0, wins = 0, squares = 0;
    for (int seed = 1; seed <= 400; seed++) {
        bang_game game = dealt(spec, seed);
        play_until(&game, moves, by_policy, normal);
        for (int turn = game.turn; game.turn == turn && !games_is_over(&game.base);)
            play_until(&game, game.base.moves + 1, by_policy, normal);
        if (games_is_over(&game.base) || !bang_is_alive(&game, 0))
            continue;
        double chance = bang_chance_to_win(&model, &game, 0);
        play_until(&game, MOVE_CAP, by_policy, normal);
        int has_won = BANG_HAS(game.winners, 0);
        games++;
        wins += has_won;
        squares += (chance - has_won) * (chance - has_won);
    }
    return squares / (wins * (1 - wins / games));
}

Test(value, foresees_who_wins_in_every_game)
{
    cr_expect_lt(error_of_the_value(base_game, MIDGAME), 0.85);
    cr_expect_lt(error_of_the_value(dodge_city, MIDGAME), 0.85);
    cr_expect_lt(error_of_the_value(for_three, MIDGAME / 2), 0.85);
}

static int held(const bang_game *game, int seat, bang_kind kind)
{
    int count = 0;
    for (const bang_face *card = game->hands[seat].cards; *card != 0; card++)
        count += bang_kind_of(*card) == kind;
    return count;
}

Test(inference, imagines_roles_and_hands_like_the_true_ones)
{
    double hidden = 0, right_roles = 0, true_missed = 0, imagined_missed = 0;
    games_rng rng = {1};
    for (int seed = 1; seed <= 600; seed++) {
        bang_game game = dealt(base_game, seed);
        play_until(&game, MIDGAME, normal, normal);
        if (games_is_over(&game.base))
            continue;
        bang_worlds worlds;
        bang_game world;
        bang_worlds_begin(&worlds, &game, game.base.to_move, &rng);
        bang_worlds_next(&worlds, &world, &rng);
        BANG_FOR_EACH (seat, game.living) {
            if (bang_sees_role(&game, game.base.to_move, seat))
                continue;
            hidden++;
            right_roles += world.seats[seat].role == game.seats[seat].role;
            true_missed += held(&game, seat, BANG_MISSED);
            imagined_missed += held(&world, seat, BANG_MISSED);
        }
    }
    cr_expect_gt(right_roles / hidden, 0.7, "%.2f of the roles are right", right_roles / hidden);
    cr_expect_float_eq(imagined_missed / true_missed, 1, 0.12, "%.0f Missed! for %.0f",
                       imagined_missed, true_missed);
}
