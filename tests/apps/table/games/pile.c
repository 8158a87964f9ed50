/* A game of long lines, for the table's tests: each seat holds many hidden cards beside a long open
 * pile, and plays one of them. Nobody wins. With `rounds`, a record is long but quick to judge. */
#include <games/rules.h>

enum { HAND = 9, PILE = 50, KINDS = 4, MOST_ROUNDS = 1000 };

typedef struct pile {
    games_state base;
    int hands[GAMES_MAX_SEATS][HAND];
    int cards[PILE];
    int moves_left;
} pile;

static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    for (int seat = 0; seat < state->players; seat++)
        for (int i = 0; seat != viewer && i < HAND; i++)
            ((pile *)state)->hands[seat][i] = (int)games_rng_below(rng, KINDS);
    return GAMES_OK;
}

static games_status start(games_state *state, const games_start *with)
{
    state->players = with->options[0].number;
    ((pile *)state)->moves_left = state->players * with->options[1].number;
    return resample(state, GAMES_NOBODY, with->turn->rng);
}

static size_t legal(const games_state *state, games_action *out)
{
    (void)state;
    for (int kind = 0; kind < KINDS; kind++)
        out[kind] = kind;
    return KINDS;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    (void)with;
    pile *game = (pile *)state;
    game->cards[state->to_move] = action;
    state->to_move = --game->moves_left > 0 ? (state->to_move + 1) % state->players : GAMES_NOBODY;
}

static double score(const games_state *state, int seat)
{
    (void)state;
    (void)seat;
    return 0;
}

static const char *const kinds[KINDS] = {"2 of clubs", "10 of diamonds", "queen of hearts",
                                         "ace of spades"};

static void move_name(games_action action, games_writer *out)
{
    games_write_format(out, "play %s", kinds[action]);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    const pile *game = (const pile *)state;
    games_show(out, (games_item){"hand", game->hands[0], HAND, .max = KINDS - 1, .per_seat = true,
                                 .hidden = games_all_but(viewer), .names = kinds});
    games_show(out, (games_item){"pile", game->cards, PILE, .max = KINDS - 1, .names = kinds});
    games_show(out, (games_item){"top", &game->cards[PILE - 1], .max = KINDS - 1, .names = kinds});
    games_show(out, (games_item){"left", &game->moves_left, .max = GAMES_MAX_SEATS * MOST_ROUNDS});
}

static const games_option_rule options[] = {
    {"players", GAMES_OPTION_INT, "4", .min = 2, .max = GAMES_MAX_SEATS, .help = "How many play."},
    {"rounds", GAMES_OPTION_INT, "1", .min = 1, .max = MOST_ROUNDS,
     .help = "How often each plays."}};

static const games_rules rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(pile),
    .name = "pile",
    .help = "Play a card.",
    .version = 1,
    .action_count = KINDS,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = move_name,
    .view = view,
    .resample = resample,
    .options = options,
    .option_count = 2,
};
GAMES_EXPORT(rules);
