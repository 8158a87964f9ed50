/* What the library would derive from the table, done faster: keys, observations and masks come
 * straight from the bits. */
#include "games/mnk/ops.h"

#include "base/hash.h"
#include "engine/game.h"
#include "games/mnk/rules.h"
#include "games/mnk/setup.h"
#include "learn/learner.h"

enum { MINE, THEIRS, MY_TURN };

static void settings_of(const games_state *state, games_setting *settings)
{
    const mnk_board *board = (const mnk_board *)state;
    settings[MNK_WIDTH].number = board->width;
    settings[MNK_HEIGHT].number = board->height;
    settings[MNK_LINE].number = board->line;
    settings[MNK_GRAVITY].number = board->gravity;
}

static uint64_t key_of(const games_state *state, int viewer)
{
    (void)viewer;
    const mnk_board *board = (const mnk_board *)state;
    uint64_t key = games_hash(0, (uint64_t)board->width << 24 | (uint64_t)board->height << 16 |
                                     (uint64_t)board->line << 8 | board->gravity);
    for (int row = 0; row < board->height; row++)
        key =
            games_hash(key, (uint64_t)board->marks[0].rows[row] << 32 | board->marks[1].rows[row]);
    return key;
}

static void plan(const games_state *state, games_plan *plan)
{
    const mnk_board *board = (const mnk_board *)state;
    games_plan_add(plan, MINE, "mine", board->height, board->width, 1);
    games_plan_add(plan, THEIRS, "theirs", board->height, board->width, 1);
    games_plan_add(plan, MY_TURN, "my_turn", 0, 1, 1);
    plan->index_count = mnk_index_count(state);
}

/* Runs of bits, end to end. The last word stays in a register until it is full. */
typedef struct packer {
    uint8_t *next;
    uint64_t word;
    unsigned used;
} packer;

static inline void pack(packer *into, uint64_t run, unsigned width)
{
    into->word |= run << into->used;
    into->used += width;
    if (into->used >= 64) {
        games_store_word(into->next, into->word);
        into->next += 8;
        into->used -= 64;
        into->word = run >> (width - into->used);
    }
}

static void observe(const games_row *row, int seat, uint8_t *out)
{
    const mnk_board *board = (const mnk_board *)row->state;
    uint8_t bits[GAMES_BIT_BYTES(2 * MNK_MAX_CELLS + 1)] = {0};
    packer into = {bits, 0, 0};
    unsigned width = board->width, height = board->height;
    for (int side = 0; side < 2; side++)
        for (unsigned i = 0; i < height; i++)
            pack(&into, board->marks[seat ^ side].rows[i], width);
    pack(&into, seat == row->state->to_move, 1);
    games_store_word(into.next, into.word);
    row->plan->spread(bits, row->plan->size, out);
}

static void allow(const games_row *row, uint8_t *legal)
{
    const mnk_board *board = (const mnk_board *)row->state;
    /* With gravity, the columns that have room are those whose top cell is empty. */
    int rows = board->gravity ? 1 : board->height;
    packer into = {legal, 0, 0};
    for (int i = 0; i < rows; i++)
        pack(&into, mnk_empty_in_row(board, i), board->width);
    games_store_word(into.next, into.word);
}

static games_action action_at(const games_plan *plan, const games_state *state, int32_t index)
{
    (void)plan;
    const mnk_board *board = (const mnk_board *)state;
    int row = board->gravity ? mnk_row_on_top(board, index) : index / board->width;
    return mnk_action_at(row > 0 ? row : 0, index % board->width);
}

static int32_t index_of(const games_plan *plan, const games_state *state, games_action action)
{
    (void)plan;
    return mnk_index_of(state, action);
}

/* Four in a row, and any board as small, fills a third of its state. */
static void copy(games_state *into, const games_state *from)
{
    enum { SIDE = 8, DIAGONALS = 2 * SIDE, FIRST_FALLING = MNK_MAX_SIDE - SIDE };
    mnk_board *to = (mnk_board *)into;
    const mnk_board *board = (const mnk_board *)from;
    if (board->width > SIDE || board->height > SIDE) {
        *to = *board;
        return;
    }
    memcpy(to, board, offsetof(mnk_board, marks));
    for (int seat = 0; seat < 2; seat++) {
        mnk_marks *own = &to->marks[seat];
        const mnk_marks *marks = &board->marks[seat];
        memcpy(own->rows, marks->rows, sizeof(uint32_t[SIDE]));
        memcpy(own->columns, marks->columns, sizeof(uint32_t[SIDE]));
        memcpy(own->rising, marks->rising, sizeof(uint32_t[DIAGONALS]));
        memcpy(own->falling + FIRST_FALLING, marks->falling + FIRST_FALLING,
               sizeof(uint32_t[DIAGONALS]));
    }
}

static const games_learner learner = {.plan = plan,
                                      .observe = observe,
                                      .allow = allow,
                                      .action_at = action_at,
                                      .index_of = index_of,
                                      .copy = copy};

const games_shortcuts mnk_shortcuts = {
    .default_spec = "mnk(width=15,height=15,line=5,gravity=false)",
    .compared_size = sizeof(mnk_board),
    .settings = settings_of,
    .play = mnk_play,
    .key = key_of,
    .learner = &learner,
};
