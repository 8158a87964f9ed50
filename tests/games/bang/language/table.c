/* The table of the running test, and the moves played at it. */
#include "table.h"

#include "lists.h"

#include <stdlib.h>

static games_record *current;

const games_record *table_record(void)
{
    return current;
}

const games_state *table_state(void)
{
    return games_record_state(current);
}

const bang_game *table(void)
{
    return bang_game_from_const_state(table_state());
}

static void free_table(void)
{
    games_record_free(current);
}

static void check_somebody_can_move(void)
{
    if (bang_game_is_over(table()))
        return;
    int seat = bang_game_to_move(table());
    cr_assert(bang_game_is_alive(table(), seat), "the dead seat %d is asked", seat);
    cr_assert_gt(bang_game_legal(table(), seat, NULL, 0), 0, "seat %d has no move", seat);
}

void given_record(const char *text)
{
    if (current == NULL)
        atexit(free_table);
    games_record *next = record_from_text(text);
    games_record_free(current);
    current = next;
    check_somebody_can_move();
}

static bang_move move_named(const char *name)
{
    games_action action;
    bang_move move;
    cr_assert_eq(games_action_parse(table_state(), name, &action), GAMES_OK, "'%s'?", name);
    assert_status(bang_move_from_action(action, &move), GAMES_OK);
    cr_assert_str_eq(move_name(table_state(), bang_move_to_action(move)), name);
    return move;
}

static size_t times_listed(const char *name)
{
    return occurrences(formatted(",%s,", legal_list(table(), GAMES_EVERYTHING)),
                       formatted(",%s,", name));
}

static bool is_the_table(const bang_game *game)
{
    return games_state_equal(bang_game_as_const_state(game), table_state());
}

static void play_one(const char *name)
{
    bang_move move = move_named(name);
    bang_game *copy = bang_game_clone(table(), NULL);
    games_error error;
    bang_game *after = bang_game_after(copy, move, &error);
    cr_assert_not_null(after, "'%s': %s, in:\n%s", name, error.message,
                       view_text(table_state(), GAMES_EVERYTHING));
    cr_assert(is_the_table(copy), "_after changed its argument on '%s'", name);
    cr_assert_eq(times_listed(name), 1, "'%s' is not listed once", name);
    cr_assert_str_eq(all_cards(after), all_cards(copy));

    assert_status(bang_game_apply(copy, move), GAMES_OK);
    assert_status(games_record_apply(current, bang_move_to_action(move)), GAMES_OK);
    cr_assert(is_the_table(after) && is_the_table(copy), "the ways to play '%s' differ", name);
    bang_game_free(after);
    bang_game_free(copy);
    check_somebody_can_move();
}

void play_lines(const char *const *moves)
{
    for (; *moves != NULL; moves++)
        play_one(*moves);
}

void refuse(const char *move, games_status status)
{
    bang_game *copy = bang_game_clone(table(), NULL);
    games_status actual = refusal_of(bang_game_as_state(copy), move);
    cr_assert_eq(actual, status, "'%s': expected %s, got %s", move, games_status_name(status),
                 games_status_name(actual));
    cr_assert_eq(times_listed(move), 0, "'%s' is listed as legal", move);

    bang_move typed = move_named(move);
    games_error error;
    cr_assert_null(bang_game_after(copy, typed, &error));
    assert_status(error.status, status);
    assert_status(bang_game_check(copy, typed), status);
    assert_status(bang_game_apply(copy, typed), status);
    cr_assert(is_the_table(copy), "refusing '%s' changed the game", move);
    bang_game_free(copy);
}
