/* The view and the events as JSON. */
#include "hangman/text.h"

#include "core/json.h"

const char *const hangman_event_names[] = {
    [HANGMAN_EVENT_MOVE] = "move", [HANGMAN_EVENT_HIT] = "hit",   [HANGMAN_EVENT_MISS] = "miss",
    [HANGMAN_EVENT_WIN] = "win",   [HANGMAN_EVENT_LOSS] = "loss",
};

void hangman_write_json(const games_state *state, int viewer, games_writer *out)
{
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

void hangman_write_event_json(const games_event *event, games_writer *out)
{
    const char letter[] = {(char)('A' + event->value), '\0'};
    games_json_string(out, "letter", letter);
    if (event->type != GAMES_EVENT_MOVE)
        games_json_int(out, event->type == HANGMAN_EVENT_HIT ? "count" : "tries_left",
                       event->detail);
}
