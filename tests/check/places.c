/* A place in a game's struct is named by the items around it. */
#include "support/files.h"

#include <games/check.h>
#include <games/rules.h>

#include <criterion/criterion.h>

#include <stddef.h>
#include <string.h>

typedef struct cards {
    games_state base;
    int early[2];
    int hand[2][8], held[2], pile[3], board[2][3], top;
    int late[3];
} cards;

static void view(const games_state *state, int viewer, games_view *out)
{
    static const int copy = 0;
    const cards *game = (const cards *)state;
    (void)viewer;
    games_show(out, (games_item){"copy", &copy, .max = 1});
    games_show(out, (games_item){"top", &game->top, .max = 1});
    games_show(out, (games_item){"hand", game->hand[0], 8, .max = 1, .per_seat = true});
    games_show(out, (games_item){"held", game->held, .max = 1, .per_seat = true});
    games_show(out, (games_item){"pile", game->pile, 3, .max = 1});
    games_show_grid(out, (games_grid){"board", game->board[0], 2, 3, .symbols = ".X"});
}

static size_t spoilt;

static games_status start(games_state *state, const games_start *with)
{
    (void)state;
    (void)with;
    return GAMES_OK;
}

static size_t legal(const games_state *state, games_action *out)
{
    (void)state;
    out[0] = 0;
    return 1;
}

/* The fault: one member depends on whether anybody listens. */
static void apply(games_state *state, games_action action, games_turn *with)
{
    (void)action;
    memcpy((char *)state + spoilt, &(int){with->events != NULL}, sizeof(int));
    state->to_move = GAMES_NOBODY;
}

static double score(const games_state *state, int seat)
{
    (void)state;
    (void)seat;
    return 0;
}

static void move_name(games_action action, games_writer *out)
{
    games_write_format(out, "play %d", action);
}

static void is_named(size_t byte, const char *before, const char *after)
{
    static const games_rules rules = {
        .table_size = sizeof rules,
        .state_size = sizeof(cards),
        .name = "cards",
        .help = "One move.",
        .version = 1,
        .action_count = 1,
        .start = start,
        .legal = legal,
        .apply = apply,
        .score = score,
        .move_name = move_name,
        .view = view,
    };
    char report[2048];
    spoilt = byte;
    cr_assert_eq(games_rules_check(&rules, NULL, report, sizeof report), GAMES_ERR_BAD_RULES);
    for (char *end; (end = strstr(report, "\n#")) != NULL;)
        memmove(end, end + 2, strlen(end + 2) + 1);
    assert_contains(report, formatted("%sbyte %zu of the struct%s", before, byte, after));
}

Test(places, inside_an_item)
{
    is_named(offsetof(cards, hand[0][6]), "hand[0][6] (", ")");
    is_named(offsetof(cards, hand[1][7]), "hand[1][7] (", ")");
    is_named(offsetof(cards, held[1]), "held[1] (", ")");
    is_named(offsetof(cards, pile[0]), "pile[0] (", ")");
    is_named(offsetof(cards, board[1][2]), "board[1][2] (", ")");
    is_named(offsetof(cards, top), "the item 'top' (", ")");
}

Test(places, beside_the_nearest_item)
{
    is_named(offsetof(cards, early[0]), "the member at ", " (8 bytes before the item 'hand')");
    is_named(offsetof(cards, early[1]), "the member at ", " (just before the item 'hand')");
    is_named(offsetof(cards, late[0]), "the member at ", " (just after the item 'top')");
    is_named(offsetof(cards, late[2]), "the member at ", " (8 bytes after the item 'top')");
}
