/* Nim, as a game from outside the library:
 *   cc -O2 -shared -fPIC nim.c $(pkg-config --cflags libgames) -o nim.so
 *   games-play --game ./nim.so nim */
#include <games/rules.h>

enum { MOST = 20 }; /* In a heap. An action is MOST * heap + taken - 1. */

typedef struct nim {
    games_state base;
    int count;
    int heaps[GAMES_MAX_LIST];
} nim;

static const games_option_rule heaps = {"heaps",  GAMES_OPTION_LIST, "3;4;5",
                                        .min = 1, .max = MOST,       .help = "Each heap's size."};

static games_status start(games_state *state, const games_start *with)
{
    nim *game = (nim *)state;
    for (; game->count < with->options[0].number; game->count++)
        game->heaps[game->count] = with->options[0].items[game->count];
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    const nim *game = (const nim *)state;
    size_t count = 0;
    for (int heap = 0; heap < game->count; heap++)
        for (int taken = 1; taken <= game->heaps[heap]; taken++)
            out[count++] = MOST * heap + taken - 1;
    return count;
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    (void)with;
    nim *game = (nim *)state;
    game->heaps[action / MOST] -= action % MOST + 1;
    int left = 0;
    for (int heap = 0; heap < game->count; heap++)
        left += game->heaps[heap];
    state->to_move = left > 0 ? 1 - state->to_move : GAMES_NOBODY;
}

static double score(const games_state *state, int seat)
{
    return (int)((state->moves - 1) % 2) == seat ? 1 : -1;
}

static void move_name(games_action action, games_writer *out)
{
    games_write_format(out, "take %d from %d", action % MOST + 1, action / MOST + 1);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    (void)viewer;
    const nim *game = (const nim *)state;
    games_show(out, (games_item){"heaps", game->heaps, .count = game->count, .max = MOST});
}

const games_rules nim_rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(nim),
    .name = "nim",
    .help = "Take as many as you like from one heap. Whoever takes the last wins.",
    .version = 1,
    .action_count = MOST * GAMES_MAX_LIST,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = move_name,
    .view = view,
    .options = &heaps,
    .option_count = 1,
};
GAMES_EXPORT(nim_rules);
