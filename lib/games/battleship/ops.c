/* Battleship's table of rules. */
#include "games/battleship/ops.h"

#include "games/battleship/formats/json.h"
#include "games/battleship/formats/names.h"
#include "games/battleship/formats/setup.h"
#include "games/battleship/resample.h"
#include "games/battleship/rules.h"

static const games_phrases words[] = {{"en", bs_en_phrases}, {"fr", bs_fr_phrases}, {NULL, NULL}};

/* Random shots sink any layout alike, and a playout that must place a crowded fleet is slow. */
static bool is_placing(const games_state *state)
{
    return bs_is_placing((const bs_game *)state);
}

static const games_shortcuts shortcuts = {
    .default_spec = "battleship(players=2,width=10,height=10,fleet=5;4;3;3;2,repeats=false,"
                    "touching=true,again=false)",
    .compared_size = sizeof(bs_game),
    .settings = bs_settings,
    .has_own_json = true,
    .legal_within = bs_legal,
    .max_legal = bs_max_legal,
    .defies_search = is_placing,
    .play = bs_play,
    .key = bs_key,
    .learner = &bs_learner,
};

const games_rules bs_rules = {
    .table_size = sizeof(games_rules),
    .name = "battleship",
    .version = 1,
    .state_size = sizeof(bs_game),
    .action_count = BS_ACTION_CLEAR + 1,
    .start = bs_start,
    .legal = bs_all_legal,
    .check = bs_check,
    .apply = bs_apply,
    .score = bs_score,
    .move_name = bs_write_action,
    .parse_move = bs_parse_action,
    .view = bs_write_json,
    .read = bs_read_json,
    .write_setup = bs_write_setup,
    .write_event = bs_write_event_json,
    .resample = bs_resample,
    .playout = bs_playout,
    .options = bs_option_rules,
    .option_count = BS_OPTIONS,
    .event_names = bs_event_names,
    .event_count = COUNT_OF(bs_event_names),
    .words = words,
    .narrator = &bs_narrator,
    .strategy = &bs_strategy,
    .shortcuts = &shortcuts,
};
