/* Bang!'s table of rules. */
#include "games/bang/bots/strategy.h"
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
#include "games/bang/words/phrases.h"
#include "games/bang/words/words.h"

static const games_phrases words[] = {
    {"en", bang_en_phrases}, {"fr", bang_fr_phrases}, {NULL, NULL}};

static const games_shortcuts shortcuts = {
    .default_spec = "bang(players=4,open=false,sid=true,ending=card,dodge_city=false)",
    .compared_size = sizeof(bang_game),
    .settings = bang_settings,
    .has_own_json = true,
    .legal_within = bang_legal,
    .legal_from = bang_legal_from,
    .max_legal = bang_max_legal,
    .seed = bang_seed,
    .write_secrets = bang_write_secrets,
    .play = bang_check_and_apply,
    .key = bang_key,
    .learner = &bang_learner,
    .sorted_phrases = &bang_phrase_count,
};

const games_rules bang_rules = {
    .table_size = sizeof(games_rules),
    .name = "bang",
    .version = 1,
    .state_size = sizeof(bang_game),
    /* Its actions are packed fields, so this bounds their number and not their values. */
    .action_count = GAMES_MAX_LEGAL,
    .start = bang_start,
    .legal = bang_all_legal,
    .check = bang_check,
    .apply = bang_apply,
    .score = bang_score,
    .move_name = bang_write_action,
    .parse_move = bang_parse_action,
    .view = bang_write_json,
    .read = bang_read_json,
    .write_setup = bang_write_setup,
    .write_event = bang_write_event_json,
    .resample = bang_resample,
    .options = bang_option_rules,
    .option_count = BANG_OPTIONS,
    .event_names = bang_event_names,
    .event_count = COUNT_OF(bang_event_names),
    .words = words,
    .narrator = &bang_narrator,
    .strategy = &bang_strategy,
    .shortcuts = &shortcuts,
};
