/* Hangman's entry in the table of games. */
#include "games/hangman/ops.h"

#include "games/hangman/resample.h"
#include "games/hangman/rules.h"
#include "games/hangman/start.h"
#include "games/hangman/text.h"

extern const struct games_learner hangman_learner;

const games_ops hangman_ops = {
    .name = "hangman",
    .default_spec = "hangman(lang=en,difficulty=normal,tries=8)",
    .options = &hangman_spec_options,
    .narrator = &hangman_narrator,
    .learner = &hangman_learner,
    .usual_players = 1,
    .size = sizeof(hangman_t),
    .compared_size = offsetof(hangman_t, dict),
    .start = hangman_start,
    .max_legal = hangman_max_legal,
    .legal = hangman_legal,
    .check = hangman_check_action,
    .apply = hangman_apply_action,
    .score = hangman_score,
    .resample = hangman_resample,
    .write_action = hangman_write_action,
    .parse_action = hangman_parse_action,
    .settings = hangman_settings,
    .write_setup = hangman_write_setup,
    .write_json = hangman_write_json,
    .read_json = hangman_read_json,
    .key = hangman_key,
    .event_names = hangman_event_names,
    .write_event_json = hangman_write_event_json,
};
