/* The menu, and the games that it starts. */
#include "hangman_console.h"

#include "shared/inputs/text_file.h"

#include <stdlib.h>

enum { DIFFICULTIES = HANGMAN_MASTER + 1 };

const char *const difficulty_spellings[] = {"easy|facile", "normal|normale|moyen|moyenne",
                                            "hard|difficile", "master|expert|maître", NULL};

/* Between games, the end of input is one more way to leave. Where a word is asked for, "quitter"
 * counts as a word; the other commands are too short to be one. */
static const char *ask(const char *question, const char *explanation, bool for_a_word)
{
    for (;;) {
        const char *answer = ask_line(question);
        if (answer == NULL || is_one_of(answer, for_a_word ? "quit" : "quit|quitter"))
            exit(finish_output());
        if (help_topic(answer) == NULL)
            return answer;
        say_wrapped(0, TR("%s Type %s to leave.", "%s Tapez %s pour sortir."), explanation,
                    for_a_word ? "quit" : TR("quit", "quitter"));
    }
}

static bool is_choice(const char *answer, int number, const char *spellings)
{
    return (answer[0] == '0' + number && answer[1] == '\0') || is_one_of(answer, spellings);
}

static void attach_words(const session *game, games_state *copy)
{
    hangman_set_dict(hangman_from_state(copy), game->context);
}

void play_game(const game_options *options, const word_list *words)
{
    const game_hooks hooks = {.prepare = attach_words, .pace = 1000};
    session game = session_open(start_game(&options->spec, 0), options, &hooks);
    phrase flags = {""};
    if (named_encoding() != NULL)
        append(&flags, "--encoding %s%s", named_encoding(), words->alone ? " " : "");
    if (words->alone)
        append(&flags, "--dict");
    game.own_flag = *flags.text != '\0' ? flags.text : NULL;
    game.own_flag_path = words->alone ? words->path : NULL;
    /* A saved game keeps its language. */
    const hangman_dict *builtin = hangman_get_dict(hangman_from_const_state(game.state));
    hangman_dict *merged =
        words->alone ? NULL : require(hangman_dict_merge(builtin, words->of_file, NULL));
    game.context = words->alone ? words->of_file : merged;
    session_run(&game);
    hangman_dict_free(merged);
}

static void offer(const hangman_dict *dict, hangman_difficulty difficulty)
{
    games_voice *voice = require(games_voice_new(language(), NULL));
    games_entry value;
    require_ok(games_catalog_value("hangman", "difficulty", difficulty, voice, &value));
    games_voice_free(voice);
    say("  %d. %s%*s", (int)difficulty + 1, value.title, 11 - width_of(value.title), "");
    size_t count = hangman_dict_count_by_difficulty(dict, difficulty);
    if (count == 0) {
        say_line(TR("(no word)", "(aucun mot)"));
        return;
    }
    size_t shortest = strlen(hangman_dict_word_by_difficulty(dict, difficulty, 0));
    size_t longest = strlen(hangman_dict_word_by_difficulty(dict, difficulty, count - 1));
    if (shortest < longest)
        say(TR("%zu to ", "%zu à "), shortest);
    say(TR("%zu letters\n", "%zu lettres\n"), longest);
}

static const char *ask_difficulty(const hangman_dict *dict)
{
    const char *explanation = TR("Type a number from 1 to 4, or a difficulty's name.",
                                 "Tapez un numéro de 1 à 4, ou le nom d'une difficulté.");
    say("\n");
    for (int each = 0; each < DIFFICULTIES; each++)
        offer(dict, (hangman_difficulty)each);
    for (;;) {
        const char *answer = ask(TR("Difficulty? ", "Difficulté ? "), explanation, false);
        int chosen = 0;
        while (chosen < DIFFICULTIES &&
               !is_choice(answer, chosen + 1, difficulty_spellings[chosen]))
            chosen++;
        if (chosen == DIFFICULTIES)
            say_line(explanation);
        else if (hangman_dict_count_by_difficulty(dict, (hangman_difficulty)chosen) == 0)
            say_refusal(GAMES_ERR_NO_WORD_FITS);
        else
            return hangman_difficulty_name((hangman_difficulty)chosen);
    }
}

static void play_random_word(game_options options, word_list *words)
{
    const hangman_dict *dict = all_words(words);
    bool asks = !has_option(&options.spec, "difficulty");
    if (asks && hangman_dict_count(dict) == 0) {
        say_line(TR("The dictionary has no word yet: add some first.",
                    "Le dictionnaire n'a encore aucun mot : ajoutez-en d'abord."));
        return;
    }
    set_option(&options.spec, "difficulty", asks ? ask_difficulty(dict) : NULL);
    games_state *sample = start_game(&options.spec, 0);
    games_error error;
    const char *word = hangman_dict_pick_by_difficulty(
        dict, hangman_get_difficulty(hangman_from_state(sample)), options.seed, &error);
    games_state_free(sample);
    if (word == NULL)
        fail_with(EXIT_BAD_DATA, words->path, &error);
    set_option(&options.spec, "word", word);
    play_game(&options, words);
}

static void ask_new_words(word_list *words)
{
    const char *explanation = TR("Type one word a line. An empty line goes back to the menu.",
                                 "Tapez un mot par ligne. Une ligne vide ramène au menu.");
    say_line(explanation);
    for (const char *word;
         *(word = ask(TR("New word? ", "Nouveau mot ? "), explanation, true)) != '\0';)
        add_words(words, &word, 1);
}

void let_computer_guess(game_options options, const word_list *words)
{
    const char *explanation =
        TR("Type a word. The computer sees only its length and the letters that it finds.",
           "Tapez un mot. L'ordinateur n'en voit que la longueur et les lettres trouvées.");
    say_line(explanation);
    while (!has_option(&options.spec, "word")) {
        const char *question = TR("Your word? ", "Votre mot ? ");
        const char *word = ask(question, explanation, true);
        erase_answer(question); /* Those who watch can guess along. */
        games_error error;
        hangman_free(hangman_new_with_word(word, HANGMAN_DEFAULT_TRIES, &error));
        if (error.status == GAMES_OK)
            set_option(&options.spec, "word", word);
        else
            say_refusal(error.status);
    }
    options.seats = "computer";
    play_game(&options, words);
}

void run_menu(game_options options, word_list *words)
{
    const char *explanation = TR("Type a number from 1 to 4.", "Tapez un numéro de 1 à 4.");
    for (;;) {
        say_line(TR("\nHangman\n  1. Play\n  2. Add words\n  3. Quit\n"
                    "  4. Let the computer guess your word",
                    "\nLe pendu\n  1. Jouer\n  2. Ajouter des mots\n  3. Quitter\n"
                    "  4. Faire deviner votre mot à l'ordinateur"));
        const char *answer = ask(TR("Your choice? ", "Votre choix ? "), explanation, false);
        if (is_choice(answer, 1, "play|jouer")) {
            play_random_word(options, words);
            options.seed++;
        } else if (is_choice(answer, 2, "add|ajouter")) {
            ask_new_words(words);
        } else if (is_choice(answer, 3, "quit|quitter")) {
            return;
        } else if (is_choice(answer, 4, "guess|deviner")) {
            let_computer_guess(options, words);
        } else {
            say_line(explanation);
        }
    }
}
