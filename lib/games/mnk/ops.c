/* The m,n,k game's table of rules. With MNK_FROM_OUTSIDE, its sources build as a file to load. */
#include "games/mnk/ops.h"

#include "games/mnk/rules.h"
#include "games/mnk/setup.h"
#include "marks/events.h"

static const games_phrases words[] = {{"en", mnk_en_phrases}, {"fr", mnk_fr_phrases}, {NULL, NULL}};

const games_rules mnk_rules = {
    .table_size = sizeof(games_rules),
    .version = 1,
    .state_size = sizeof(mnk_board),
    .action_count = MNK_ACTIONS,
    .start = mnk_start,
    .legal = mnk_legal,
    .check = mnk_check,
    .apply = mnk_apply,
    .score = mnk_score,
    .move_name = mnk_write_action,
    .parse_move = mnk_parse_action,
    .view = mnk_view,
    .read = mnk_read,
    .write_setup = mnk_write_setup,
    .write_event = mnk_write_event_json,
    .playout = mnk_playout,
    .index_count = mnk_index_count,
    .index_of = mnk_index_of,
    .options = mnk_option_rules,
    .option_count = MNK_OPTIONS,
    .event_names = games_marks_event_names,
    .event_count = COUNT_OF(games_marks_event_names),
    .words = words,
    .narrator = &mnk_narrator,
    .strategy = &mnk_strategy,
#ifdef MNK_FROM_OUTSIDE
    .name = "outside_mnk",
    .help = "The m,n,k game, without its shortcuts.",
#else
    .name = "mnk",
    .shortcuts = &mnk_shortcuts,
#endif
};

#ifdef MNK_FROM_OUTSIDE
GAMES_EXPORT(mnk_rules);
#endif
