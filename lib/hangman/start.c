/* The ways to start a game: from arguments, from a spec, and from a record's set-up line. */
#include "hangman/text.h"

#include "core/error.h"
#include "core/lines.h"
#include "core/spec.h"
#include "hangman/spelling.h"

static const char *const langs[] = {[HANGMAN_ENGLISH] = "en", [HANGMAN_FRENCH] = "fr"};

static games_status check_tries(int tries, games_error *error)
{
    if (tries < 1 || tries > HANGMAN_MAX_TRIES)
        return games_fail(error, GAMES_ERR_ARGUMENT, "A game has 1 to %d tries, not %d",
                          HANGMAN_MAX_TRIES, tries);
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

static games_status read_options(hangman_options *options, const games_spec *spec,
                                 games_error *error)
{
    static const char *const keys[] = {"lang", "difficulty", "tries", "word"};
    int lang = HANGMAN_ENGLISH;
    int difficulty = HANGMAN_NORMAL;
    int tries = HANGMAN_DEFAULT_TRIES;
    TRY(games_spec_allow(spec, keys, COUNT_OF(keys), error));
    TRY(games_spec_choice(spec, "lang", langs, COUNT_OF(langs), &lang, error));
    TRY(games_spec_choice(spec, "difficulty", hangman_difficulty_names, HANGMAN_DIFFICULTIES,
                          &difficulty, error));
    TRY(games_spec_int(spec, "tries", 1, HANGMAN_MAX_TRIES, &tries, error));
    *options = (hangman_options){(uint8_t)lang, (uint8_t)difficulty, (uint8_t)tries};
    return GAMES_OK;
}

/* Leaves `word` empty if neither the spec nor a set-up line gives one. */
static games_status read_given_word(hangman_spelling *word, const games_source *source,
                                    games_error *error)
{
    games_span text;
    if (games_spec_value(source->spec, "word", &text))
        TRY(games_report(error, hangman_read_word(word, text, 1)));
    for (games_span line; games_lines_next(source->setup, &line);) {
        text = line;
        if (!games_span_is(games_span_word(&text), "word"))
            return games_fail(error, GAMES_ERR_SYNTAX, "Expected 'word' or 'moves'; found '%.*s'",
                              SPAN_SHOWN(line));
        if (word->length > 0)
            return games_fail(error, GAMES_ERR_SYNTAX, "The word is given twice");
        TRY(games_report(error, hangman_read_word(word, text, 1)));
    }
    return GAMES_OK;
}

games_status hangman_start(games_state *state, const games_source *source, games_events *events,
                           games_error *error)
{
    (void)events;
    hangman_options options;
    hangman_spelling given = {0};
    TRY(read_options(&options, source->spec, error));
    TRY(read_given_word(&given, source, error));
    const hangman_dict *dict = hangman_dict_builtin(langs[options.lang]);
    const char *word = given.length > 0 ? given.letters
                                        : hangman_dict_pick_by_difficulty(dict, options.difficulty,
                                                                          source->seed, NULL);
    hangman_begin((hangman_t *)state, dict, options, word);
    return GAMES_OK;
}

void hangman_write_spec(const games_state *state, games_writer *out)
{
    hangman_options options = ((const hangman_t *)state)->options;
    games_write_format(out, "hangman(lang=%s,difficulty=%s,tries=%d)", langs[options.lang],
                       hangman_difficulty_names[options.difficulty], options.tries);
}

void hangman_write_setup(const games_state *state, games_writer *out)
{
    games_write_format(out, "word %s\n", ((const hangman_t *)state)->word);
}
