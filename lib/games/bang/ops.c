/* Bang!'s entry in the table of games. */
#include "games/bang/engine/check.h"
#include "games/bang/engine/engine.h"
#include "games/bang/engine/legal.h"
#include "games/bang/json/read.h"
#include "games/bang/json/secrets.h"
#include "games/bang/json/write.h"
#include "games/bang/learn/learner.h"
#include "games/bang/names/moves.h"
#include "games/bang/setup/options.h"
#include "games/bang/setup/read.h"
#include "games/bang/setup/write.h"
#include "games/bang/views/key.h"
#include "games/bang/views/resample.h"
#include "games/bang/words/words.h"

const games_ops bang_ops = {
    .name = "bang",
    .default_spec = "bang(players=4,open=false,sid=true,ending=card,dodge_city=false)",
    .options = &bang_spec_options,
    .narrator = &bang_narrator,
    .learner = &bang_learner,
    .usual_players = 4,
    .size = sizeof(bang_game),
    .compared_size = sizeof(bang_game),
    .start = bang_start,
    .seed = bang_seed,
    .max_legal = bang_max_legal,
    .legal = bang_legal,
    .legal_from = bang_legal_from,
    .check = bang_check,
    .apply = bang_apply,
    .score = bang_score,
    .resample = bang_resample,
    .write_action = bang_write_action,
    .parse_action = bang_parse_action,
    .settings = bang_settings,
    .write_setup = bang_write_setup,
    .write_json = bang_write_json,
    .read_json = bang_read_json,
    .write_secrets = bang_write_secrets,
    .key = bang_key,
    .event_names = bang_event_names,
    .write_event_json = bang_write_event_json,
};
