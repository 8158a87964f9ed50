/* Exercism's "state of tic-tac-toe" cases, which are not ours to ship. */
#include "support/files.h"

#include <games/ttt.h>

#include <criterion/criterion.h>
#include <jansson.h>
#include <stdlib.h>

static const char *string_at(const json_t *object, const char *key)
{
    return json_string_value(json_object_get(object, key));
}

static const char *verdict_on(const json_t *rows)
{
    const char *text = "";
    for (size_t i = 0; i < json_array_size(rows); i++)
        text = formatted("%s%s\n", text, json_string_value(json_array_get(rows, i)));
    ttt_board *board = ttt_board_parse(text, NULL);
    ttt_outcome outcome;
    games_status status = ttt_board_outcome(board, &outcome);
    ttt_board_free(board);
    if (status != GAMES_OK)
        return games_status_message(status);
    return outcome == TTT_WIN ? "win" : outcome == TTT_DRAW ? "draw" : "ongoing";
}

/* Gathers the cases of every group by their id, without those that a later one retires. */
static void gather(json_t *node, json_t *cases)
{
    const json_t *children = json_object_get(node, "cases");
    for (size_t i = 0; i < json_array_size(children); i++)
        gather(json_array_get(children, i), cases);
    if (string_at(node, "uuid") != NULL)
        json_object_set(cases, string_at(node, "uuid"), node);
    if (string_at(node, "reimplements") != NULL)
        json_object_del(cases, string_at(node, "reimplements"));
}

Test(exercism, every_current_case_gets_its_answer)
{
    const char *path = getenv("EXERCISM_TTT_CASES");
    if (path == NULL || *path == '\0')
        cr_skip_test("EXERCISM_TTT_CASES does not name Exercism's file");
    json_error_t error;
    json_t *root = json_load_file(path, 0, &error);
    cr_assert_not_null(root, "%s: %s", path, error.text);
    json_t *cases = json_object();
    gather(root, cases);
    cr_assert_geq(json_object_size(cases), 25);
    for (void *at = json_object_iter(cases); at != NULL; at = json_object_iter_next(cases, at)) {
        const json_t *each = json_object_iter_value(at);
        const char *expected = string_at(each, "expected");
        cr_assert_str_eq(verdict_on(json_object_get(json_object_get(each, "input"), "board")),
                         expected ? expected
                                  : string_at(json_object_get(each, "expected"), "error"),
                         "%s", string_at(each, "description"));
    }
    json_decref(cases);
    json_decref(root);
}
