/* Hangman in words. */
#include "games/hangman/ops.h"

#include "games/hangman/text.h"
#include "narration/teller.h"

static const hangman_t *game_of(const games_teller *teller)
{
    return (const hangman_t *)teller->state;
}

static void rules(const games_teller *teller, games_writer *out)
{
    const hangman_t *game = game_of(teller);
    SAY_LINE(out, teller->book, "hangman.rules", NUMBER("tries", game->options.tries));
}

static void overview(const games_teller *teller, games_writer *out)
{
    const hangman_t *game = game_of(teller);
    hangman_write_gallows(game, out);
    hangman_write_pattern(game, " ", out);
    games_write_char(out, '\n');
    /* With spaces, or they would read as a word. */
    char letters[2 * sizeof game->guesses];
    games_writer list = games_writer_on(letters, sizeof letters);
    for (const char *guess = game->guesses; *guess != '\0'; guess++) {
        if (list.length > 0)
            games_write_char(&list, ' ');
        games_write_char(&list, *guess);
    }
    SAY_LINE(out, teller->book, game->base.moves > 0 ? "hangman.tried" : "hangman.tried_none",
             WORDS("letters", letters));
    SAY_LINE(out, teller->book, "hangman.tries_left", NUMBER("count", hangman_tries_left(game)));
    if (teller->viewer == GAMES_EVERYTHING && !hangman_is_over(game))
        SAY_LINE(out, teller->book, "hangman.word", WORDS("word", game->word));
}

static void prompt(const games_teller *teller, games_writer *out)
{
    SAY(out, teller->book, "hangman.ask", games_person(teller, "who", 0),
        NUMBER("count", hangman_tries_left(game_of(teller))));
}

static void label(const games_teller *teller, games_action action, games_writer *out)
{
    char letter[2] = "";
    if (hangman_letter_from_action(action, letter) == GAMES_OK)
        SAY(out, teller->book, "hangman.label", WORDS("letter", letter));
}

static void verdict(const games_teller *teller, games_writer *out)
{
    const hangman_t *game = game_of(teller);
    SAY_NEXT(out, teller->book,
             hangman_is_won(game) ? "hangman.verdict.won" : "hangman.verdict.lost",
             games_person(teller, "who", 0), WORDS("word", game->word),
             NUMBER("left", hangman_tries_left(game)), NUMBER("tries", game->options.tries));
}

static void sentence(const games_teller *teller, games_story story, games_writer *out)
{
    games_event event;
    /* A guess is told with its answer. */
    if (!games_story_event(teller, story, 0, &event) || event.type == HANGMAN_EVENT_MOVE)
        return;
    const char letter[] = {(char)('A' + event.value), '\0'};
    bool is_last = event.type == HANGMAN_EVENT_WIN || event.type == HANGMAN_EVENT_LOSS;
    SAY(out, teller->book, KEY("hangman.story.%s", hangman_event_names[event.type]),
        games_person(teller, "who", 0), WORDS("letter", letter), NUMBER("count", event.detail),
        WORDS("word", is_last ? game_of(teller)->word : ""));
}

const games_narrator hangman_narrator = {NULL, rules, overview, prompt, label, verdict, sentence};
