/* A game: show the gallows, ask for a letter, tell what it did. */
#include "hangman_console.h"

#include "console/fail.h"
#include "console/language.h"
#include "console/screen.h"
#include "console/session.h"

#include <string.h>

static const hangman_t *game_of(const session *game)
{
    return hangman_from_const_state(session_state(game));
}

static void show(const hangman_t *game)
{
    char gallows[128];
    char pattern[2 * HANGMAN_MAX_WORD];
    char tried[32];
    hangman_gallows(game, gallows, sizeof gallows);
    hangman_pattern(game, pattern, sizeof pattern);
    hangman_tried(game, tried, sizeof tried);
    say("\n%s\n%s%s%s\n\n", gallows, ink(BOLD), pattern, ink(PLAIN));
    say(TR("Letters tried:", "Lettres proposées :"));
    for (const char *letter = tried; *letter != '\0'; letter++)
        say(" %s%c%s", ink(strchr(pattern, *letter) != NULL ? GREEN : RED), *letter, ink(PLAIN));
    say_line(*tried == '\0' ? TR(" none", " aucune") : "");
    say(TR("Tries left: %d\n", "Essais restants : %d\n"), hangman_tries_left(game));
}

static void narrate(const session *game, size_t first)
{
    const games_events *events = games_record_events(game->record);
    hangman_event event;
    for (size_t i = first; hangman_event_at(events, i, 0, &event) == GAMES_OK; i++) {
        if (event.type == HANGMAN_EVENT_MOVE && session_is_bot(game, 0))
            say(TR("The computer tries %c.\n", "L'ordinateur propose %c.\n"), event.letter);
        else if (event.type == HANGMAN_EVENT_HIT && event.count == 1)
            say(TR("Yes, the word has one %c.\n", "Oui, le mot contient un %c.\n"), event.letter);
        else if (event.type == HANGMAN_EVENT_HIT)
            say(TR("Yes, the word has %c %d times.\n", "Oui, le mot contient %c %d fois.\n"),
                event.letter, event.count);
        else if (event.type == HANGMAN_EVENT_MISS)
            say(TR("No, the word has no %c.\n", "Non, le mot ne contient pas de %c.\n"),
                event.letter);
    }
}

static void announce_end(const session *game)
{
    bool won = hangman_is_won(game_of(game));
    const char *outcome = won ? TR("You win!", "Gagné !") : TR("You lose.", "Perdu.");
    if (session_is_bot(game, 0))
        outcome = won ? TR("The computer wins.", "L'ordinateur a gagné.")
                      : TR("The computer loses.", "L'ordinateur a perdu.");
    char word[HANGMAN_MAX_WORD + 1];
    hangman_word(game_of(game), 0, word, sizeof word);
    say(TR("\n%s%s%s The word was %s.\n", "\n%s%s%s Le mot était %s.\n"), ink(won ? GREEN : RED),
        outcome, ink(PLAIN), word);
}

static void help(const session *game, const char *topic)
{
    (void)game, (void)topic;
    say_line(TR("Find the word, one letter at a time. Case and accents play no part.\n"
                "Only a letter that is not in the word costs a try.",
                "Trouvez le mot, une lettre à la fois. La casse et les accents ne comptent pas.\n"
                "Seule une lettre absente du mot coûte un essai."));
}

static void attach_words(const session *game, games_state *copy)
{
    hangman_set_dict(hangman_from_state(copy), game->context);
}

static void ask_letter(session *game)
{
    for (const char *answer; (answer = session_ask(game, TR("Letter? ", "Lettre ? "))) != NULL;) {
        games_action action;
        games_status status = games_action_parse(session_state(game), answer, &action);
        if (status != GAMES_OK)
            say_refusal(status);
        else if (session_play(game, action))
            return;
    }
}

/* From a spec, so that a saved game names its language whatever dictionary the word came from. */
static games_state *start_on(const char *word, hangman_difficulty difficulty, int tries)
{
    char spec[128];
    snprintf(spec, sizeof spec, "hangman(lang=%s,difficulty=%s,tries=%d,word=%s)", language(),
             hangman_difficulty_name(difficulty), tries, word);
    return require(games_state_new(spec, 0, NULL));
}

void check_players(game_options options)
{
    options.resume = NULL;
    games_state *start = require(games_state_new("hangman", 0, NULL));
    session trial = session_open("hangman", start, &options, NULL, (session_hooks){0});
    session_close(&trial);
    games_state_free(start);
}

void play_game(settings *chosen, const char *word, hangman_difficulty difficulty, bool by_computer)
{
    game_options options = chosen->options;
    options.seats = by_computer ? NULL : options.seats;
    games_state *start = word != NULL ? start_on(word, difficulty, chosen->tries) : NULL;
    session game = session_open("hangman", start, &options, by_computer ? "computer" : NULL,
                                (session_hooks){.help = help, .prepare = attach_words});
    games_state_free(start);
    game.own_flag = chosen->words.alone ? "--dict" : NULL;
    game.own_flag_path = chosen->words.alone ? chosen->words.path : NULL;
    game.context = (void *)words_with(&chosen->words, hangman_get_dict(game_of(&game)));

    show(game_of(&game));
    while (!hangman_is_over(game_of(&game))) {
        size_t told = games_events_count(games_record_events(game.record));
        if (session_is_bot(&game, 0)) {
            let_read(1000);
            session_play_bot(&game);
        } else {
            ask_letter(&game);
        }
        narrate(&game, told);
        show(game_of(&game));
    }
    announce_end(&game);
    session_close(&game);
}
