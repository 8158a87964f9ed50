/* The step that the Python package calls, with NumPy's indexes of 64 bits. */
#include "support/play.h"

#include <criterion/criterion.h>

games_status games_python_step(const int64_t *wide, int count, games_batch *batch, int32_t *indexes,
                               uint8_t *observations, uint8_t *masks, int8_t *seats, float *rewards,
                               uint8_t *ended);

static games_status step(games_batch *batch, int64_t first, int64_t second)
{
    return games_python_step((int64_t[]){first, second}, 2, batch, (int32_t[2]){0},
                             (uint8_t[256]){0}, (uint8_t[18]){0}, (int8_t[2]){0}, (float[4]){0},
                             (uint8_t[2]){0});
}

Test(wide_indexes, one_that_only_its_low_bits_make_legal_refuses_the_step)
{
    games_batch *batch = games_batch_new("ttt", 2, 0, NULL);
    assert_status(step(batch, 0, (INT64_C(1) << 32) + 4), GAMES_ERR_NOT_A_MOVE);
    assert_status(step(batch, INT64_MIN + 4, 0), GAMES_ERR_NOT_A_MOVE);
    cr_assert_eq(games_state_moves(games_batch_state(batch, 0)), 0);
    assert_ok(step(batch, 0, 4));
    cr_assert_eq(ttt_board_cell(ttt_board_from_const_state(games_batch_state(batch, 1)), 1, 1),
                 TTT_X);
    games_batch_free(batch);
}
