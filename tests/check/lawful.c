/* Lawful games raise no alarm, and the plan is followed. */
#include "planted.h"

#include "support/files.h"
#include "support/play.h"
#include "support/stack.h"

#include <criterion/criterion.h>

#include <string.h>

extern const games_rules nim_rules, liars_dice_rules;

static char report[4096];

static void passes(const games_rules *rules, const char *spec, size_t games)
{
    games_status status = games_rules_check(
        rules, &(games_check_plan){.spec = spec, .games = games}, report, sizeof report);
    cr_assert_eq(status, GAMES_OK, "%s", report);
}

static void check_example(size_t which)
{
    passes(which == 0 ? &nim_rules : &liars_dice_rules, NULL, 1);
}

Test(lawful, the_examples_pass_on_a_small_stack)
{
    run_on_small_stack(check_example, 0, "nim");
    assert_contains(report, "nim: no fault found (specs: 5, games: 10,");
    run_on_small_stack(check_example, 1, "liars_dice");
}

Test(lawful, a_game_with_every_entry_and_every_kind_of_key)
{
    static const games_phrase phrases[] = {{"title", "Pot"},
                                           {"word.low", "small"},
                                           {"error.odd", "No"},
                                           {"item.bets", "Wagers"},
                                           {"label.bet", "Bet {1}"},
                                           {"story.add", "{Who} [who:adds|add] {1}."},
                                           {"event.draw", "{Who} drew {value}."},
                                           {"hidden.draw", "{Who} drew."},
                                           {"hidden.move", "{Who} bet."},
                                           {"option.goal.help", "The end."},
                                           {"option.table.value.elm", "Elm"},
                                           {NULL, NULL}};
    planted_rules.words = (const games_phrases[]){{"en", phrases}, {NULL, NULL}};
    planted_rules.playout = planted_playout;
    passes(&planted_rules, NULL, 10);
    passes(&planted_rules, "pot(goal=3)", 10);
    planted_rules.narrator = &planted_narrator;
    passes(&planted_rules, "pot", 10);
}

Test(lawful, a_phrase_for_moves_of_several_lengths)
{
    static const games_phrase english[] = {{"story", "{Who} plays {1}."},
                                           {"story.swap", "Swap."},
                                           {"story.rest", "Rest."},
                                           {"label", "{move} {1}"},
                                           {NULL, NULL}};
    static const games_phrase french[] = {{"story", "{Who} joue {1}."}, {NULL, NULL}};
    planted_rules.words = (const games_phrases[]){{"en", english}, {"fr", french}, {NULL, NULL}};
    passes(&planted_rules, "pot", 2);
}

/* A small game that plays as each of the next few, by its option. */
enum { PIG, HANDS, SWITCH, CLIMB };

typedef struct small {
    games_state base;
    int kind;
    int points[2];
    int hidden[2];
} small;

static games_status start(games_state *state, const games_start *with)
{
    small *game = (small *)state;
    game->kind = with->options[0].number;
    for (int seat = 0; game->kind == SWITCH && seat < 2; seat++)
        game->hidden[seat] = (int)games_rng_below(with->turn->rng, 2);
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    (void)state;
    for (int action = 0; action < 3; action++)
        out[action] = action;
    return 3;
}

/* Both choose in secret. Then the choices are shown, and forgotten. */
static void show_hands(small *game, games_action action, games_turn *with)
{
    int seat = game->base.to_move;
    game->hidden[seat] = 1 + action;
    with->move.hidden_to = games_all_but(seat);
    if (seat == 0)
        return;
    game->points[0] += game->hidden[0] != game->hidden[1];
    for (int each = 0; each < 2; each++) {
        games_log(with, (games_event){1, each, .value = game->hidden[each]});
        game->hidden[each] = 0;
    }
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    small *game = (small *)state;
    int seat = state->to_move, die = (int)games_rng_below(with->rng, 2);
    if (game->kind == HANDS) {
        show_hands(game, action, with);
    } else if (game->kind == CLIMB) {
        game->points[0] = action == 0 ? game->points[0] + 1 : 0;
    } else {
        /* A die that all see, and that may do nothing; a coin that is turned over unseen. */
        games_log(with, (games_event){1, seat, .value = die,
                                      .detail = (int)games_rng_below(with->rng, 2)});
        game->points[seat] += 3 * die;
        game->hidden[seat] ^= game->kind == SWITCH && action == 1;
    }
    state->to_move = game->points[0] + game->points[1] >= (game->kind == HANDS ? 4 : 15)
                         ? GAMES_NOBODY
                         : 1 - seat;
}

static double score(const games_state *state, int seat)
{
    const small *game = (const small *)state;
    return (game->points[seat] - game->points[1 - seat]) / 15.0;
}

static void name_move(games_action action, games_writer *out)
{
    games_write_format(out, "play %d", action);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    const small *game = (const small *)state;
    games_show(out, (games_item){"points", game->points, .max = 15, .per_seat = true});
    if (game->kind == HANDS || game->kind == SWITCH)
        games_show(out, (games_item){"hidden", game->hidden, .max = 3, .per_seat = true,
                                     .hidden = games_all_but(viewer)});
}

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    small *game = (small *)state;
    if (game->kind == HANDS && state->to_move == 1 && viewer != 0)
        game->hidden[0] = 1 + (int)games_rng_below(rng, 3);
    for (int seat = 0; game->kind == SWITCH && seat < 2; seat++)
        if (seat != viewer)
            game->hidden[seat] = (int)games_rng_below(rng, 2);
    return GAMES_OK;
}

static games_rules small_rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(small),
    .name = "small",
    .help = "One of a few small games.",
    .version = 1,
    .action_count = 3,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = name_move,
    .view = view,
    .resample = resample,
    .options = &(const games_option_rule){"kind", GAMES_OPTION_INT, "0", .max = CLIMB},
    .option_count = 1,
    .event_names = (const char *const[]){"move", "show"},
    .event_count = 2,
};

Test(lawful, chance_without_secrets)
{
    small_rules.resample = NULL;
    passes(&small_rules, "small(kind=0)", 40);
}

Test(lawful, simultaneous_secret_moves_that_are_then_shown)
{
    passes(&small_rules, "small(kind=1)", 60);
}

Test(lawful, a_public_move_and_a_public_die_beside_a_secret)
{
    passes(&small_rules, "small(kind=2)", 60);
}

static games_action climb(games_decision *decision)
{
    return decision->legal[0];
}

Test(lawful, a_game_that_only_steered_play_finishes)
{
    small_rules.strategy = &(const games_strategy){.steer_random = climb};
    passes(&small_rules, "small(kind=3)", 2);
}

Test(plan, the_usual_effort_bounds_a_check_of_long_games)
{
    passes(&liars_dice_rules, "liars_dice(players=6)", 0);
    assert_ok(games_rules_check(&nim_rules, NULL, report, sizeof report));
    assert_status(games_rules_check(NULL, NULL, report, sizeof report), GAMES_ERR_ARGUMENT);
}

Test(plan, a_bad_spec_is_no_fault_of_the_game)
{
    games_check_plan plan = {.spec = "pot(goal=99)"};
    assert_status(games_rules_check(&planted_rules, &plan, report, sizeof report),
                  GAMES_ERR_OPTION_VALUE);
    assert_contains(report, "from 1 to 20");
    plan.spec = "pot(goal=1,plain=true)";
    assert_status(games_rules_check(&planted_rules, &plan, NULL, 0), GAMES_ERR_OPTION_VALUE);
    plan.spec = "ttt";
    assert_status(games_rules_check(&planted_rules, &plan, NULL, 0), GAMES_ERR_WRONG_GAME);
}

static void add_up(void *sum, const char *record)
{
    for (; *record != '\0'; record++)
        *(uint64_t *)sum = *(uint64_t *)sum * 31 + (unsigned char)*record;
}

Test(plan, the_seed_alone_says_which_games_are_played)
{
    uint64_t sums[3] = {0};
    for (int i = 0; i < 3; i++)
        assert_ok(games_rules_check(
            &planted_rules, &(games_check_plan){"pot", 2, i == 2, add_up, &sums[i]}, NULL, 0));
    cr_assert(sums[0] == sums[1] && sums[0] != sums[2]);
}
