/* A game that strains the programs: 8 seats, 200 moves, names that are numbers or a command, and
 * scores between a loss and a win. Each seat takes one lot, and scores by its number. The tests
 * build it again with other values of these macros. */
#include <games/rules.h>

#ifndef VERSION
#define VERSION 1
#endif
#ifndef TABLE_SIZE
#define TABLE_SIZE sizeof(games_rules)
#endif
#ifndef LACKS_SCORE
#define LACKS_SCORE 0
#endif

enum { LOTS = 200, SHOW = 0, BRACKETS = 1 };

typedef struct lots {
    games_state base;
    int taken[GAMES_MAX_SEATS];
} lots;

static const games_option_rule players = {
    "players", GAMES_OPTION_INT, "8", .min = 1, .max = GAMES_MAX_SEATS, .help = "How many play."};

static games_status start(games_state *state, const games_start *with)
{
    state->players = with->options[0].number;
    return GAMES_OK;
}

/* From the highest, so that no lot's number is its place in a menu. */
static size_t legal(const games_state *state, games_action *out)
{
    (void)state;
    for (int i = 0; i < LOTS; i++)
        out[i] = LOTS - 1 - i;
    return LOTS;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    (void)with;
    ((lots *)state)->taken[state->to_move] = action;
    state->to_move = state->to_move + 1 < state->players ? state->to_move + 1 : GAMES_NOBODY;
}

static double score(const games_state *state, int seat)
{
    return (((const lots *)state)->taken[seat] - 100) / 100.0;
}

static void move_name(games_action action, games_writer *out)
{
    if (action == SHOW || action == BRACKETS)
        games_write_format(out, "%s", action == SHOW ? "show" : "[\"1\"]");
    else
        games_write_format(out, "%d", action);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    (void)viewer;
    games_show(out,
               (games_item){"taken", ((const lots *)state)->taken, .max = LOTS, .per_seat = true});
}

static const games_rules rules = {
    .table_size = TABLE_SIZE,
    .state_size = sizeof(lots),
    .name = "lots",
    .help = "Take a lot. A higher one scores more.",
    .version = VERSION,
    .action_count = LOTS,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = LACKS_SCORE ? NULL : score,
    .move_name = move_name,
    .view = view,
    .options = &players,
    .option_count = 1,
};
GAMES_EXPORT(rules);
