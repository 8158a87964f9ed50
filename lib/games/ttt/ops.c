/* Tic-tac-toe's table of rules. */
#include "games/ttt/ops.h"

#include "games/ttt/rules.h"
#include "marks/events.h"

static const games_phrases words[] = {{"en", ttt_en_phrases}, {"fr", ttt_fr_phrases}, {NULL, NULL}};

static const games_shortcuts shortcuts = {
    .default_spec = "ttt",
    .compared_size = sizeof(ttt_board),
    .play = ttt_play,
    .key = ttt_key,
    .learner = &ttt_learner,
};

const games_rules ttt_rules = {
    .table_size = sizeof(games_rules),
    .name = "ttt",
    .version = 1,
    .state_size = sizeof(ttt_board),
    .action_count = TTT_CELLS,
    .start = ttt_start,
    .legal = ttt_legal,
    .check = ttt_check,
    .apply = ttt_apply,
    .score = ttt_score,
    .move_name = ttt_write_action,
    .parse_move = ttt_parse_action,
    .view = ttt_view,
    .read = ttt_read,
    .write_setup = ttt_write_setup,
    .write_event = ttt_write_event_json,
    .playout = ttt_playout,
    .event_names = games_marks_event_names,
    .event_count = COUNT_OF(games_marks_event_names),
    .words = words,
    .narrator = &ttt_narrator,
    .strategy = &ttt_strategy,
    .shortcuts = &shortcuts,
};
