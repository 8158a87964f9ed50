/* games-hangman: hangman at a terminal. */
#include "hangman_console.h"

#include "shared/inputs/dictionary.h"
#include "shared/inputs/text_file.h"

#include <stdlib.h>

typedef struct given_flags {
    const char *difficulty, *tries, *dict, *guess, *add, *stats;
} given_flags;

static int read_command_line(int argc, char **argv, given_flags *given, game_options *options)
{
    const flag flags[] = {{"difficulty", "NAME", "easy, normal, hard or master; skips the question",
                           "facile, normal, difficile ou maître ; évite la question",
                           &given->difficulty, 0},
                          {"tries", "N", "how many wrong letters lose the game (default 8)",
                           "nombre d'erreurs qui font perdre (défaut : 8)", &given->tries, 0},
                          {"dict", "FILE", "take words from this file alone, one a line",
                           "ne prendre que les mots de ce fichier, un par ligne", &given->dict, 0},
                          encoding_flag(),
                          {"guess", NULL, "let the computer guess your word",
                           "faire deviner votre mot à l'ordinateur", &given->guess, 0},
                          {"add", NULL, "add each WORD to your dictionary, or to --dict",
                           "ajouter chaque WORD à votre dictionnaire, ou à --dict", &given->add, 0},
                          {"stats", NULL, "count the dictionary's words",
                           "compter les mots du dictionnaire", &given->stats, 0},
                          {0}};
    const program self = {"games-hangman", "[--add WORD...]", "Play hangman.", "Jouer au pendu.",
                          flags};
    int first_word = read_game_options(&self, argc, argv, options);
    if (given->add == NULL && first_word < argc)
        fail(EXIT_BAD_USAGE, TR("unexpected argument '%s'", "argument inattendu « %s »"),
             argv[first_word]);
    if (given->add != NULL && first_word == argc)
        fail(EXIT_BAD_USAGE, TR("--add needs a word", "--add attend un mot"));

    const char *const jobs[][2] = {{"add", given->add},
                                   {"stats", given->stats},
                                   {"guess", given->guess},
                                   {"resume", options->resume}};
    for (size_t i = 1; i < sizeof jobs / sizeof *jobs; i++)
        for (size_t j = 0; j < i; j++)
            refuse_together(jobs[j][0], jobs[j][1], jobs[i][0], jobs[i][1]);
    refuse_together("guess", given->guess, "seats", options->seats);
    if (given->difficulty != NULL)
        set_option(&options->spec, "difficulty",
                   hangman_difficulty_name(
                       flag_choice("difficulty", given->difficulty, difficulty_spellings)));
    set_option(&options->spec, "tries", given->tries);
    return first_word;
}

static void print_stats(const hangman_dict *dict)
{
    say("words %zu\nskipped %zu\n", hangman_dict_count(dict), hangman_dict_skipped(dict));
    for (int each = HANGMAN_EASY; each <= HANGMAN_MASTER; each++)
        say("%s %zu\n", hangman_difficulty_name(each),
            hangman_dict_count_by_difficulty(dict, each));
}

/* Tries the options and the players, so that bad usage does not wait for the first game. */
static const hangman_dict *builtin_words(game_options options)
{
    options.resume = NULL;
    session trial = session_open(start_game(&options.spec, 0), &options, &(game_hooks){0});
    const hangman_dict *builtin = hangman_get_dict(hangman_from_const_state(trial.state));
    session_close(&trial);
    return builtin;
}

static void play(game_options options, word_list *words)
{
    size_t skipped = hangman_dict_skipped(words->of_file);
    if (skipped > 0 && !is_mostly_skipped(words->of_file))
        say_wrapped(0,
                    TR("%s: lines skipped, as not one word of %d to %d letters: %zu.",
                       "%s : lignes ignorées, faute d'être un mot de %d à %d lettres : %zu."),
                    safe(words->path).text, HANGMAN_MIN_WORD, HANGMAN_MAX_WORD, skipped);
    bool one_word = has_option(&options.spec, "word");
    if (options.resume != NULL || one_word)
        play_game(&options, words);
    options.resume = NULL;
    if (!one_word)
        run_menu(options, words);
}

int main(int argc, char **argv)
{
    given_flags given = {0};
    game_options options = {.spec.name = "hangman"};
    int first_word = read_command_line(argc, argv, &given, &options);
    options.usual_seats = NULL; /* Here `--level` only says how well the computer guesses. */
    word_list words;
    locate_words(&words, given.dict);
    words.builtin = builtin_words(options);
    size_t size;
    if (given.add == NULL)
        free(load_words(&words, given.dict == NULL, &size));
    bool refused = false;
    if (given.add != NULL)
        refused =
            !add_words(&words, (const char *const *)argv + first_word, (size_t)(argc - first_word));
    else if (given.stats != NULL)
        print_stats(all_words(&words));
    else if (given.guess != NULL)
        let_computer_guess(options, &words);
    else
        play(options, &words);
    free_words(&words);
    int status = finish_output();
    return refused ? EXIT_BAD_DATA : status;
}
