/* The parts of games-hangman. */
#ifndef PLAY_HANGMAN_HANGMAN_CONSOLE_H
#define PLAY_HANGMAN_HANGMAN_CONSOLE_H

#include "play/session/console.h"

/* Where words come from. */
typedef struct word_list {
    char path[PATH_MAX]; /* "" if the player has no data folder. */
    bool alone;          /* The file was named by `--dict`, and replaces the built-in list. */
    const hangman_dict *builtin;
    hangman_dict *of_file;
    hangman_dict *merged;
} word_list;

/* words.c. A call that meets a bad file exits. */
void locate_words(word_list *words, const char *dict_flag);
/* Reads the file, or gives no bytes if it is optional and missing. The caller frees the bytes. */
char *load_words(word_list *words, bool may_be_missing, size_t *size);
/* The words to play with. They last until the next call. */
const hangman_dict *all_words(word_list *words);
void free_words(word_list *words);

/* add.c. Says what became of each word, and returns whether all were added. */
bool add_words(word_list *words, const char *const *typed, size_t count);

/* append.c. The text with a line for each word. The caller frees it. */
char *with_lines(const char *text, const char *const *words, size_t count);

/* menu.c */
extern const char *const difficulty_spellings[]; /* As `flag_choice` takes them. */
/* One game on the word that the options give, or the one that `--resume` names. */
void play_game(const game_options *options, const word_list *words);
void let_computer_guess(game_options options, const word_list *words);
void run_menu(game_options options, word_list *words);

#endif
