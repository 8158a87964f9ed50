/* What `hard` says of every move in every position, against plain minimax. */
#include "support/play.h"

#include <criterion/criterion.h>

#include <string.h>

enum { CELLS = 9, POSITIONS = 19683 };

static games_bot *bot;
static const games_voice *french;

static int winning_cells(const char *cells, char mark)
{
    static const char lines[][4] = {"012", "345", "678", "036", "147", "258", "048", "246"};
    int found = 0;
    for (int line = 0; line < 8; line++)
        for (int i = 0; i < 3; i++)
            if (cells[lines[line][i] - '0'] == '#' &&
                cells[lines[line][(i + 1) % 3] - '0'] == mark &&
                cells[lines[line][(i + 2) % 3] - '0'] == mark)
                found |= 1 << (lines[line][i] - '0');
    return found;
}

static void check_reason(const games_state *state, const char *before, const char *after,
                         const games_evaluation *move)
{
    char mark = after[move->action], other = mark == 'X' ? 'O' : 'X';
    int threats = winning_cells(after, mark);
    bool is_safe = winning_cells(after, other) == 0;
    bool blocks = is_safe && winning_cells(before, other) != 0;
    bool forks = is_safe && (threats & (threats - 1)) != 0;
    const char *expected = winning_cells(before, mark) >> move->action & 1 ? "It wins."
                           : blocks && forks ? "It blocks a line, and makes two threats."
                           : blocks          ? "It blocks a line."
                           : forks           ? "It makes two threats."
                           : move->value > 0 ? "It forces a win."
                                             : "";
    char text[80], translated[80];
    games_bot_reason(bot, state, move, 0, NULL, text, sizeof text);
    games_bot_reason(bot, state, move, 0, french, translated, sizeof translated);
    if (strcmp(text, expected) != 0 || (*text != '\0' && strncmp(translated, "Ce coup ", 8) != 0))
        cr_assert_fail("From %s to %s: '%s', '%s'", before, after, text, translated);
}

static double rank_of(games_evaluation move)
{
    return move.value * (CELLS + 1 - move.ends_in);
}

static games_evaluation solved[POSITIONS];
static int positions;

/* The best line from a position, which is checked on its first visit. */
static games_evaluation check(const games_state *state, const char *cells)
{
    int seat = games_state_to_move(state), index = 0;
    for (int cell = 0; cell < CELLS; cell++)
        index = 3 * index + (cells[cell] == 'X') + 2 * (cells[cell] == 'O');
    if (seat == GAMES_NOBODY)
        return (games_evaluation){.value = games_state_score(state, 0) != 0 ? -1 : 0};
    if (solved[index].proven)
        return solved[index];
    positions++;
    games_evaluation moves[CELLS];
    games_action choice;
    size_t count;
    assert_ok(games_bot_evaluate(bot, state, (uint64_t)index, moves, CELLS, &count));
    assert_ok(games_bot_choose(bot, state, (uint64_t)index, &choice));
    for (size_t i = 0; i < count; i++) {
        char after[CELLS + 1];
        memcpy(after, cells, sizeof after);
        after[moves[i].action] = "XO"[seat];
        games_state *next = games_state_clone(state, NULL);
        assert_ok(games_state_apply(next, moves[i].action));
        games_evaluation reply = check(next, after);
        games_state_free(next);
        if (!moves[i].proven || moves[i].value != -reply.value ||
            moves[i].ends_in != reply.ends_in + 1 ||
            (i == 0 ? moves[0].action != choice : rank_of(moves[i]) > rank_of(moves[i - 1])))
            cr_assert_fail("From %s to %s: %g in %g", cells, after, moves[i].value,
                           moves[i].ends_in);
        check_reason(state, cells, after, &moves[i]);
    }
    return solved[index] = moves[0];
}

Test(ttt_advice, is_exact_best_first_and_has_true_reasons_in_every_position)
{
    games_state *state = state_from_spec("ttt", 0);
    bot = games_bot_new("hard", NULL);
    french = voice_of("fr");
    check(state, "#########");
    cr_assert_eq(positions, 4520);
    games_bot_free(bot);
    games_state_free(state);
}
