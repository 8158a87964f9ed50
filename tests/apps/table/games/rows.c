/* A game with a grid, for the table's tests: three marks side by side in a row win. The first cell
 * is a wall, a mark in the second column takes over one to its left, and a player may pass. With
 * `clicks=false` every cell's move is a button. */
#include <games/extras.h>

enum { MOST = 64, LINE = 3, WALL = 3 };
enum { PASS = 0 };             /* The wall's index, which no mark needs. */
enum { MOST_WITH_MARKS = 32 }; /* An observation has a plane for each seat's marks. */

typedef struct rows {
    games_state base;
    int size;
    int clicks;
    int passes;
    int winner; /* 1 + the seat, or 0. */
    int line;   /* The winning line's first cell. */
    uint8_t cells[MOST][MOST];
} rows;

static games_status start(games_state *state, const games_start *with)
{
    rows *game = (rows *)state;
    game->size = with->options[0].number;
    game->clicks = with->options[1].number;
    game->cells[0][0] = WALL;
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    const rows *game = (const rows *)state;
    size_t count = 0;
    out[count++] = PASS;
    for (int row = 0; row < game->size; row++)
        for (int column = 0; column < game->size; column++)
            if (game->cells[row][column] == 0)
                out[count++] = row * MOST + column;
    return count;
}

static void find_line(rows *game, int row)
{
    const uint8_t *cells = game->cells[row];
    for (int column = 1, run = 1; column < game->size && game->winner == 0; column++) {
        run = cells[column] != 0 && cells[column] == cells[column - 1] ? run + 1 : 1;
        if (run == LINE) {
            game->winner = cells[column];
            game->line = row * game->size + column + 1 - LINE;
        }
    }
}

static void apply(games_state *state, games_action action, games_turn *with)
{
    (void)with;
    rows *game = (rows *)state;
    uint8_t mark = (uint8_t)(state->to_move + 1), *row = game->cells[action / MOST];
    game->passes = action == PASS ? game->passes + 1 : 0;
    if (action != PASS)
        row[action % MOST] = mark;
    if (action > MOST && action % MOST == 1 && row[0] != 0)
        row[0] = mark;
    find_line(game, action / MOST);
    state->to_move = game->winner != 0 || game->passes == 2 ? GAMES_NOBODY : 1 - state->to_move;
}

static double score(const games_state *state, int seat)
{
    int winner = ((const rows *)state)->winner;
    return winner == 0 ? 0 : winner == seat + 1 ? 1 : -1;
}

static void move_name(games_action action, games_writer *out)
{
    if (action == PASS)
        games_write_format(out, "pass");
    else
        games_write_format(out, "mark %d %d", action / MOST + 1, action % MOST + 1);
}

static void view(const games_state *state, int viewer, games_view *out)
{
    (void)viewer;
    static const char labels[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ!$%()*+-=@<&";
    const rows *game = (const rows *)state;
    int size = game->size, cells[MOST * MOST];
    games_action actions[MOST * MOST];
    bool winning[MOST * MOST];
    for (int i = 0; i < size * size; i++) {
        cells[i] = game->cells[i / size][i % size];
        actions[i] = i > 0 && game->clicks ? i / size * MOST + i % size : GAMES_NO_ACTION;
        winning[i] = game->winner != 0 && i >= game->line && i < game->line + LINE;
    }
    games_show_grid(out, (games_grid){"board", cells, size, size, ".XO#", size <= MOST_WITH_MARKS,
                                      actions, winning, size < 10 ? "123456789" : labels, labels});
    games_show(out, (games_item){"passes", &game->passes, .max = 2});
}

/* The board is shown as a copy, since ints would not fit in a state. */
static games_status read_board(games_state *state, int viewer, games_reader *in)
{
    (void)viewer;
    rows *game = (rows *)state;
    int size = game->size, cells[MOST * MOST];
    if (!games_read(in, "board", cells, sizeof cells / sizeof *cells))
        return GAMES_ERR_ARGUMENT;
    for (int i = 0; i < size * size; i++)
        game->cells[i / size][i % size] = (uint8_t)cells[i];
    for (int row = 0; row < size; row++)
        find_line(game, row);
    return GAMES_OK;
}

/* With this, version 2 counts as a game that has secrets. */
static games_status resample(games_state *state, int viewer, games_rng *rng)
{
    (void)state;
    (void)viewer;
    (void)rng;
    return GAMES_OK;
}

static const games_option_rule options[] = {
    {"size", GAMES_OPTION_INT, "5", .min = LINE, .max = MOST, .help = "The board's side."},
    {"clicks", GAMES_OPTION_BOOL, "true", .help = "Whether a click on a cell marks it."}};

static const games_phrase english[] = {{"seat.0", "Crosses"}, {"seat.1", "Noughts"}, {NULL, NULL}};
static const games_phrase french[] = {{"seat.0", "Croix"}, {"seat.1", "Ronds"}, {NULL, NULL}};

static const games_rules rules = {
    .table_size = sizeof(games_rules),
    .state_size = sizeof(rows),
    .name = "rows",
    .help = "Put three marks side by side in a row.",
    .version = VERSION,
    .action_count = MOST * MOST,
    .start = start,
    .legal = legal,
    .apply = apply,
    .score = score,
    .move_name = move_name,
    .view = view,
    .read = read_board,
    .resample = VERSION == 2 ? resample : NULL,
    .options = options,
    .option_count = 2,
    .words = (const games_phrases[]){{"en", english}, {"fr", french}, {NULL, NULL}},
};
GAMES_EXPORT(rules);
