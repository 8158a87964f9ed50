/* Tic-tac-toe's entry in the table of games. */
#include "games/ttt/ops.h"

#include "engine/options.h"
#include "games/ttt/rules.h"
#include "marks/events.h"

static const games_options no_options = {NULL, 0};

extern const struct games_learner ttt_learner;

const games_ops ttt_ops = {
    .name = "ttt",
    .default_spec = "ttt",
    .options = &no_options,
    .narrator = &ttt_narrator,
    .learner = &ttt_learner,
    .usual_players = 2,
    .size = sizeof(ttt_board),
    .compared_size = sizeof(ttt_board),
    .start = ttt_start,
    .max_legal = ttt_max_legal,
    .legal = ttt_legal,
    .check = ttt_check,
    .apply = ttt_apply,
    .score = ttt_score,
    .playout = ttt_playout,
    .write_action = ttt_write_action,
    .parse_action = ttt_parse_action,
    .write_setup = ttt_write_setup,
    .write_json = ttt_write_json,
    .read_json = ttt_read_json,
    .key = ttt_key,
    .event_names = games_marks_event_names,
    .write_event_json = ttt_write_event_json,
};
