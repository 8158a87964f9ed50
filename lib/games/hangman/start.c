#include "games/hangman/start.h"

#include "engine/start.h"
#include "games/hangman/dict/spelling.h"
#include "games/hangman/rules.h"
#include "text/error.h"
#include "text/lines.h"

static const char *const langs[] = {[HANGMAN_ENGLISH] = "en", [HANGMAN_FRENCH] = "fr"};

static const hangman_dict *const dicts[] = {
    [HANGMAN_ENGLISH] = &hangman_english, [HANGMAN_FRENCH] = &hangman_french};

enum { LANG, DIFFICULTY, TRIES, WORD };

const games_option_rule hangman_option_rules[] = {
    [LANG] = {"lang", GAMES_OPTION_CHOICE, "en", VALUES(langs)},
    [DIFFICULTY] = {"difficulty", GAMES_OPTION_CHOICE, "normal", VALUES(hangman_difficulty_names)},
    [TRIES] = {"tries", GAMES_OPTION_INT, "8", .min = 1, .max = HANGMAN_MAX_TRIES},
    [WORD] = {"word", GAMES_OPTION_WORD, "", .min = 1, .max = HANGMAN_MAX_WORD,
              .quirks = &(const games_option_quirks){.secret = true}},
};

static games_status check_tries(int tries, games_error *error)
{
    if (tries < 1 || tries > HANGMAN_MAX_TRIES)
        return FAIL(error, GAMES_ERR_ARGUMENT, "error.tries", NUMBER("max", HANGMAN_MAX_TRIES),
                    NUMBER("found", tries));
    return GAMES_OK;
}

static hangman_t *new_game(const hangman_dict *dict, hangman_difficulty difficulty, int tries,
                           const char *word, games_error *error)
{
    if (word == NULL || check_tries(tries, error) != GAMES_OK)
        return NULL;
    hangman_lang lang = dict == &hangman_french ? HANGMAN_FRENCH : HANGMAN_ENGLISH;
    hangman_t *game = games_allocate(sizeof *game, error);
    if (game != NULL)
        hangman_begin(game, dict,
                      (hangman_options){(uint8_t)lang, (uint8_t)difficulty, (uint8_t)tries}, word);
    return game;
}

hangman_t *hangman_new(const hangman_dict *dict, hangman_difficulty difficulty, int tries,
                       uint64_t seed, games_error *error)
{
    const char *word = hangman_dict_pick_by_difficulty(dict, difficulty, seed, error);
    return new_game(dict, difficulty, tries, word, error);
}

hangman_t *hangman_new_with_word(const char *word, int tries, games_error *error)
{
    hangman_spelling spelling;
    games_status status =
        word != NULL ? hangman_read_word(&spelling, games_span_of(word), 1) : GAMES_ERR_ARGUMENT;
    if (games_report(error, status) != GAMES_OK)
        return NULL;
    return new_game(&hangman_english, HANGMAN_NORMAL, tries, spelling.letters, error);
}

/* Leaves `word` empty if neither the spec nor a set-up line gives one. */
static games_status read_given_word(hangman_spelling *word, const games_source *source,
                                    games_error *error)
{
    games_span text = source->settings[WORD].word;
    games_status status = text.text != NULL ? hangman_read_word(word, text, 1) : GAMES_OK;
    if (status != GAMES_OK)
        return FAIL(error, status, "error.option_word",
                    WORDS("option", hangman_option_rules[WORD].name),
                    NUMBER("max", HANGMAN_MAX_WORD), REASON(status));
    for (games_span line; games_lines_next(source->setup, &line);) {
        text = line;
        if (!games_span_is(games_span_word(&text), "word"))
            return FAIL(error, GAMES_ERR_SYNTAX, "error.word_line", EXCERPT("found", line));
        if (word->length > 0)
            return FAIL(error, GAMES_ERR_SYNTAX, "error.word_twice");
        TRY(games_report(error, hangman_read_word(word, text, 1)));
    }
    return GAMES_OK;
}

void hangman_begin_from(hangman_t *game, const games_setting *settings, const char *word)
{
    hangman_options options = {(uint8_t)settings[LANG].number, (uint8_t)settings[DIFFICULTY].number,
                               (uint8_t)settings[TRIES].number};
    hangman_begin(game, dicts[options.lang], options, word);
}

games_status hangman_start(games_state *state, const games_start *with)
{
    const games_source *source = games_source_of(with);
    games_error *error = source->error;
    const games_setting *settings = source->settings;
    hangman_spelling given = {0};
    TRY(read_given_word(&given, source, error));
    if (given.length == 0 && source->self_contained)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.word_missing");
    const hangman_dict *dict = source->dict != NULL ? source->dict : dicts[settings[LANG].number];
    const char *word =
        given.length > 0
            ? given.letters
            : hangman_dict_pick_by_difficulty(dict, (hangman_difficulty)settings[DIFFICULTY].number,
                                              source->seed, error);
    if (word == NULL)
        return GAMES_ERR_NO_WORD_FITS;
    hangman_begin_from((hangman_t *)state, settings, word);
    ((hangman_t *)state)->dict = dict;
    return GAMES_OK;
}

void hangman_settings(const games_state *state, games_setting *settings)
{
    hangman_options options = ((const hangman_t *)state)->options;
    settings[LANG].number = options.lang;
    settings[DIFFICULTY].number = options.difficulty;
    settings[TRIES].number = options.tries;
}

void hangman_write_setup(const games_state *state, games_writer *out)
{
    games_write_format(out, "word %s\n", ((const hangman_t *)state)->word);
}
