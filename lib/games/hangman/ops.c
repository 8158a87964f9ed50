/* Hangman's table of rules. */
#include "games/hangman/ops.h"

#include "games/hangman/resample.h"
#include "games/hangman/rules.h"
#include "games/hangman/start.h"
#include "games/hangman/text.h"

static const games_phrases words[] = {
    {"en", hangman_en_phrases}, {"fr", hangman_fr_phrases}, {NULL, NULL}};

static const games_shortcuts shortcuts = {
    .default_spec = "hangman(lang=en,difficulty=normal,tries=8)",
    .compared_size = offsetof(hangman_t, dict),
    .settings = hangman_settings,
    .has_own_json = true,
    .play = hangman_play_action,
    .key = hangman_key,
    .learner = &hangman_learner,
};

const games_rules hangman_rules = {
    .table_size = sizeof(games_rules),
    .name = "hangman",
    .version = 1,
    .state_size = sizeof(hangman_t),
    .action_count = HANGMAN_LETTERS,
    .start = hangman_start,
    .legal = hangman_legal,
    .check = hangman_check_action,
    .apply = hangman_apply_action,
    .score = hangman_score,
    .move_name = hangman_write_action,
    .parse_move = hangman_parse_action,
    .view = hangman_write_json,
    .read = hangman_read_json,
    .write_setup = hangman_write_setup,
    .write_event = hangman_write_event_json,
    .resample = hangman_resample,
    .options = hangman_option_rules,
    .option_count = HANGMAN_OPTIONS,
    .event_names = hangman_event_names,
    .event_count = COUNT_OF(hangman_event_names),
    .words = words,
    .narrator = &hangman_narrator,
    .strategy = &hangman_strategy,
    .shortcuts = &shortcuts,
};
