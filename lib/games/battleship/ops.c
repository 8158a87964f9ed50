/* Battleship's entry in the table of games. */
#include "games/battleship/rules.h"

#include "games/battleship/formats/json.h"
#include "games/battleship/formats/names.h"
#include "games/battleship/formats/setup.h"
#include "games/battleship/resample.h"

extern const struct games_narrator bs_narrator;
extern const struct games_learner bs_learner;

const games_ops bs_ops = {
    .name = "battleship",
    .default_spec = "battleship(players=2,width=10,height=10,fleet=5;4;3;3;2,repeats=false,"
                    "touching=true,again=false)",
    .options = &bs_spec_options,
    .narrator = &bs_narrator,
    .learner = &bs_learner,
    .usual_players = 2,
    .size = sizeof(bs_game),
    .compared_size = sizeof(bs_game),
    .start = bs_start,
    .max_legal = bs_max_legal,
    .legal = bs_legal,
    .check = bs_check,
    .apply = bs_apply,
    .score = bs_score,
    .resample = bs_resample,
    .playout = bs_playout,
    .write_action = bs_write_action,
    .parse_action = bs_parse_action,
    .settings = bs_settings,
    .write_setup = bs_write_setup,
    .write_json = bs_write_json,
    .read_json = bs_read_json,
    .key = bs_key,
    .event_names = bs_event_names,
    .write_event_json = bs_write_event_json,
};
