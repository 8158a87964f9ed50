/* The view and the events as JSON. */
#include "games/hangman/ops.h"

#include "base/rng.h"
#include "games/hangman/resample.h"
#include "games/hangman/rules.h"
#include "games/hangman/start.h"
#include "games/hangman/text.h"
#include "views/reading.h"
#include "json/write.h"

#include <string.h>

const char *const hangman_event_names[] = {
    [HANGMAN_EVENT_MOVE] = "move", [HANGMAN_EVENT_HIT] = "hit",   [HANGMAN_EVENT_MISS] = "miss",
    [HANGMAN_EVENT_WIN] = "win",   [HANGMAN_EVENT_LOSS] = "loss",
};

void hangman_write_json(const games_state *state, int viewer, games_view *view)
{
    games_writer *out = view->json;
    if (out == NULL)
        return;
    const hangman_t *game = (const hangman_t *)state;
    char pattern[HANGMAN_MAX_WORD + 1];
    games_writer pattern_out = games_writer_on(pattern, sizeof pattern);
    hangman_write_pattern(game, "", &pattern_out);

    char wrong[HANGMAN_LETTERS + 1];
    games_writer wrong_out = games_writer_on(wrong, sizeof wrong);
    for (const char *guess = game->guesses; *guess != '\0'; guess++)
        if ((game->in_word & hangman_bit(*guess)) == 0)
            games_write_char(&wrong_out, *guess);

    games_json_string(out, "pattern", pattern);
    games_json_string(out, "tried", game->guesses);
    games_json_string(out, "wrong", wrong);
    games_json_int(out, "tries", game->options.tries);
    games_json_int(out, "tries_left", hangman_tries_left(game));
    games_json_string(out, "word", hangman_shows_word(game, viewer) ? game->word : NULL);
}

games_status hangman_read_json(games_state *state, int viewer, games_reader *in)
{
    const games_source *source = games_reading_of(in)->source;
    games_field view = games_reading_of(in)->view;
    static const char capitals[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    char tried[HANGMAN_LETTERS + 1];
    char word[HANGMAN_MAX_WORD + 1];
    games_field guesses = games_field_at(view, "tried");
    games_field_text(guesses, tried, sizeof tried);
    bool is_hidden = games_field_is_null(games_field_at(view, "word"));
    games_field given = games_field_at(view, is_hidden ? "pattern" : "word");
    size_t length = games_field_text(given, word, sizeof word).length;
    /* Any letter that was not tried will do, until the word is resampled. */
    for (char *gap; is_hidden && (gap = strchr(word, '_')) != NULL;)
        *gap = capitals[strspn(capitals, tried)];
    if (!games_field_require(given, length > 0 && strspn(word, capitals) == length))
        return view.all->status;
    hangman_begin_from((hangman_t *)state, source->settings, word);
    for (const char *guess = tried; *guess != '\0'; guess++)
        games_field_require(
            guesses, !games_is_over(state) &&
                         hangman_play_action(state, hangman_letter_to_action(*guess)) == GAMES_OK);
    games_rng rng = games_rng_seed(source->seed, GAMES_RNG_RESAMPLE);
    hangman_resample(state, viewer, &rng);
    return view.all->status;
}

void hangman_write_event_json(const games_event *event, games_writer *out)
{
    const char letter[] = {(char)('A' + event->value), '\0'};
    games_json_string(out, "letter", letter);
    if (event->type != GAMES_EVENT_MOVE)
        games_json_int(out, event->type == HANGMAN_EVENT_HIT ? "count" : "tries_left",
                       event->detail);
}
