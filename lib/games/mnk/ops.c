/* The m,n,k game's entry in the table of games. */
#include "games/mnk/ops.h"

#include "games/mnk/options.h"
#include "games/mnk/rules.h"
#include "marks/events.h"

extern const struct games_learner mnk_learner;

const games_ops mnk_ops = {
    .name = "mnk",
    .default_spec = "mnk(width=15,height=15,line=5,gravity=false)",
    .options = &mnk_options,
    .narrator = &mnk_narrator,
    .learner = &mnk_learner,
    .usual_players = 2,
    .size = sizeof(mnk_board),
    .compared_size = sizeof(mnk_board),
    .start = mnk_start,
    .max_legal = mnk_max_legal,
    .legal = mnk_legal,
    .check = mnk_check,
    .apply = mnk_apply,
    .score = mnk_score,
    .playout = mnk_playout,
    .write_action = mnk_write_action,
    .parse_action = mnk_parse_action,
    .settings = mnk_settings,
    .write_setup = mnk_write_setup,
    .write_json = mnk_write_json,
    .read_json = mnk_read_json,
    .key = mnk_key,
    .event_names = games_marks_event_names,
    .write_event_json = mnk_write_event_json,
};
