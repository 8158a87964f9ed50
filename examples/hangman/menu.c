/* The menu, and the questions that come before a game. */
#include "hangman_console.h"

#include "console/fail.h"
#include "console/fold.h"
#include "console/language.h"
#include "console/prompt.h"
#include "console/screen.h"

#include <stdlib.h>
#include <string.h>

enum { DIFFICULTIES = HANGMAN_MASTER + 1 };

static const char *const french_difficulties[] = {"facile", "normal", "difficile", "expert"};

const char *const difficulty_spellings[] = {"easy|facile", "normal|normale|moyen|moyenne",
                                            "hard|difficile", "master|expert|maître", NULL};

/* Between games, the end of input is one more way to leave. */
static const char *ask_until(const char *french_quit, const char *question, const char *explanation)
{
    for (;;) {
        const char *answer = ask_line(question);
        if (answer == NULL || is_command(answer, "quit", french_quit))
            exit(finish_output());
        if (help_topic(answer) == NULL)
            return answer;
        say_wrapped(0, TR("%s Type %s to leave.", "%s Tapez %s pour sortir."), explanation,
                    TR("quit", french_quit));
    }
}

static const char *ask(const char *question, const char *explanation)
{
    return ask_until("quitter", question, explanation);
}

/* Here "quitter" is a word. The other commands are too short for a dictionary. */
static const char *ask_word(const char *question, const char *explanation)
{
    return ask_until("quit", question, explanation);
}

static bool is_choice(const char *answer, int number, const char *spellings)
{
    return (answer[0] == '0' + number && answer[1] == '\0') || is_one_of(answer, spellings);
}

static const char *name_of(hangman_difficulty difficulty)
{
    return TR(hangman_difficulty_name(difficulty), french_difficulties[difficulty]);
}

static void offer(const hangman_dict *dict, hangman_difficulty difficulty)
{
    size_t count = hangman_dict_count_by_difficulty(dict, difficulty);
    say("  %d. %-10s ", (int)difficulty + 1, name_of(difficulty));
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

static bool read_difficulty(const char *answer, hangman_difficulty *difficulty)
{
    for (int each = 0; each < DIFFICULTIES; each++) {
        *difficulty = (hangman_difficulty)each;
        if (is_choice(answer, each + 1, difficulty_spellings[each]))
            return true;
    }
    return false;
}

static hangman_difficulty ask_difficulty(const hangman_dict *dict)
{
    const char *explanation = TR("Type a number from 1 to 4, or a difficulty's name.",
                                 "Tapez un numéro de 1 à 4, ou le nom d'une difficulté.");
    say("\n");
    for (int each = 0; each < DIFFICULTIES; each++)
        offer(dict, (hangman_difficulty)each);
    for (hangman_difficulty difficulty;;) {
        if (!read_difficulty(ask(TR("Difficulty? ", "Difficulté ? "), explanation), &difficulty))
            say_line(explanation);
        else if (hangman_dict_count_by_difficulty(dict, difficulty) == 0)
            say(TR("The dictionary has no word for the difficulty '%s'.\n",
                   "Le dictionnaire n'a aucun mot pour la difficulté « %s ».\n"),
                name_of(difficulty));
        else
            return difficulty;
    }
}

static void play_random_word(settings *chosen)
{
    const hangman_dict *dict = all_words(&chosen->words);
    if (chosen->difficulty == NULL && hangman_dict_count(dict) == 0) {
        say_line(TR("The dictionary has no word yet: add some first.",
                    "Le dictionnaire n'a encore aucun mot : ajoutez-en d'abord."));
        return;
    }
    hangman_difficulty difficulty =
        chosen->difficulty != NULL ? *chosen->difficulty : ask_difficulty(dict);
    const char *word =
        hangman_dict_pick_by_difficulty(dict, difficulty, chosen->options.seed++, NULL);
    if (word == NULL)
        fail(EXIT_BAD_DATA,
             TR("%s: no word for the difficulty '%s'", "%s : aucun mot pour la difficulté « %s »"),
             chosen->words.path, name_of(difficulty));
    play_game(chosen, word, difficulty, false);
}

static void ask_new_words(word_list *words)
{
    const char *explanation = TR("Type one word a line. An empty line goes back to the menu.",
                                 "Tapez un mot par ligne. Une ligne vide ramène au menu.");
    say_line(explanation);
    for (const char *word;
         *(word = ask_word(TR("New word? ", "Nouveau mot ? "), explanation)) != '\0';)
        add_words(words, &word, 1);
}

void let_computer_guess(settings *chosen)
{
    const char *explanation =
        TR("Type a word. The computer sees only its length and the letters that it finds.",
           "Tapez un mot. L'ordinateur n'en voit que la longueur et les lettres trouvées.");
    say_line(explanation);
    games_error error;
    hangman_t *game;
    while ((game = hangman_new_with_word(ask_word(TR("Your word? ", "Votre mot ? "), explanation),
                                         chosen->tries, &error)) == NULL)
        say_refusal(error.status);
    char word[HANGMAN_MAX_WORD + 1];
    hangman_word(game, GAMES_EVERYTHING, word, sizeof word);
    hangman_free(game);
    play_game(chosen, word, HANGMAN_NORMAL, true);
}

static void show_menu(void)
{
    say_line(TR("\nHangman\n  1. Play\n  2. Add words\n  3. Quit\n"
                "  4. Let the computer guess your word",
                "\nLe pendu\n  1. Jouer\n  2. Ajouter des mots\n  3. Quitter\n"
                "  4. Faire deviner votre mot à l'ordinateur"));
}

void run_menu(settings *chosen)
{
    const char *explanation = TR("Type a number from 1 to 4.", "Tapez un numéro de 1 à 4.");
    for (;;) {
        show_menu();
        const char *answer = ask(TR("Your choice? ", "Votre choix ? "), explanation);
        if (is_choice(answer, 1, "play|jouer"))
            play_random_word(chosen);
        else if (is_choice(answer, 2, "add|ajouter"))
            ask_new_words(&chosen->words);
        else if (is_choice(answer, 3, "quit|quitter"))
            return;
        else if (is_choice(answer, 4, "guess|deviner"))
            let_computer_guess(chosen);
        else
            say_line(explanation);
    }
}
