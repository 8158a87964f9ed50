/** @file
 *  Hangman and its dictionaries. The one seat, 0, guesses.
 *
 *  Case and accents are ignored: words and letters are kept as capitals from A to Z.
 *  The word that a seed picks may change between versions. */
#ifndef GAMES_HANGMAN_H
#define GAMES_HANGMAN_H

#include <games/learn.h>

GAMES_BEGIN_DECLS

/** Limits and defaults. */
enum {
    HANGMAN_MIN_WORD = 6,          /**< Letters in the shortest word of a dictionary. */
    HANGMAN_MAX_WORD = 32,         /**< Letters in the longest word. */
    HANGMAN_DEFAULT_TRIES = 8,     /**< Wrong letters that lose the usual game. */
    HANGMAN_MAX_TRIES = 26,        /**< The most tries that a game can have. */
    HANGMAN_MAX_DICT = 268435456,  /**< Bytes that hangman_dict_parse() takes: 256 MiB. */
    HANGMAN_MAX_AFFIXES = 16777216 /**< Bytes of a Hunspell `.aff`: 16 MiB. @since 1.2 */
};

/** An immutable set of words. It must outlive the games that use it. */
typedef struct hangman_dict hangman_dict;

/** A game: a secret word and the letters tried. */
typedef struct hangman_t hangman_t;

/** A range of word lengths. */
typedef enum hangman_difficulty {
    HANGMAN_EASY = 0,   /**< 6 letters. */
    HANGMAN_NORMAL = 1, /**< 6 to 9 letters. */
    HANGMAN_HARD = 2,   /**< 8 to 12 letters. */
    HANGMAN_MASTER = 3  /**< 13 letters or more. */
} hangman_difficulty;

/** What an event reports. */
typedef enum hangman_event_type {
    HANGMAN_EVENT_MOVE = 0, /**< `letter` was guessed. */
    HANGMAN_EVENT_HIT = 1,  /**< `letter` occurs `count` times in the word. */
    HANGMAN_EVENT_MISS = 2, /**< `letter` is not in the word, which leaves `tries_left`. */
    HANGMAN_EVENT_WIN = 3,  /**< `letter` completed the word, with `tries_left` to spare. */
    HANGMAN_EVENT_LOSS = 4  /**< `letter` used the last try. */
} hangman_event_type;

/** Something that happened in a game. */
typedef struct hangman_event {
    hangman_event_type type; /**< What happened. */
    int seat;                /**< Who guessed: always 0. */
    char letter;             /**< The guess, as a capital. */
    int count;               /**< See the type; otherwise 0. */
    int tries_left;          /**< See the type; otherwise 0. */
} hangman_event;

/** "easy", "normal", "hard" or "master". */
const char *hangman_difficulty_name(hangman_difficulty difficulty);

/** The difficulty with that name, in any letter case. */
games_status hangman_difficulty_parse(const char *name, hangman_difficulty *difficulty);

/** The built-in dictionary for "en" or "fr", which must not be freed. NULL for another language. */
const hangman_dict *hangman_dict_builtin(const char *lang);

/** A dictionary from the bytes of a file with one word a line. The caller frees it.
 *  It takes any line ends, blank lines and `#` comments, and also finds the words of a frequency
 *  list or a CSV file. Duplicates merge. A line that is not one word of 6 to 32 letters is skipped
 *  and counted. NULL, with #GAMES_ERR_ENCODING and the line, for bytes that are not UTF-8 text. */
hangman_dict *hangman_dict_parse(const char *text, size_t size, games_error *error);

/** The same from a Hunspell `.dic` and its `.aff`, both of which must be in UTF-8.
 *  Entries that are forbidden, not to be suggested, or only parts of words are skipped, and counted
 *  as #GAMES_ERR_NOT_A_WORD. hangman_dict_parse() cannot detect them, and keeps every entry.
 *  @since 1.2 */
hangman_dict *hangman_dict_parse_hunspell(const char *dic, size_t dic_size, const char *aff,
                                          size_t aff_size, games_error *error);

/** A new dictionary with one more word. The caller frees it.
 *  NULL if the word is not made of letters, is too short or too long, or is already there. */
hangman_dict *hangman_dict_with_word(const hangman_dict *dict, const char *word,
                                     games_error *error);

/** A new dictionary with the words of both. The caller frees it. */
hangman_dict *hangman_dict_merge(const hangman_dict *a, const hangman_dict *b, games_error *error);

/** Frees a dictionary. NULL is fine. */
void hangman_dict_free(hangman_dict *dict);

/** How many words it holds. */
size_t hangman_dict_count(const hangman_dict *dict);

/** How many of its words have `length` letters. */
size_t hangman_dict_count_by_length(const hangman_dict *dict, int length);

/** How many of its words fit a difficulty. */
size_t hangman_dict_count_by_difficulty(const hangman_dict *dict, hangman_difficulty difficulty);

/** How many lines were skipped in reading the files that it came from. */
size_t hangman_dict_skipped(const hangman_dict *dict);

/** How many of those were skipped for one reason: #GAMES_ERR_NOT_A_WORD,
 *  #GAMES_ERR_WORD_TOO_SHORT or #GAMES_ERR_WORD_TOO_LONG. 0 for any other status.
 *  @since 1.1 */
size_t hangman_dict_skipped_for(const hangman_dict *dict, games_status reason);

/** Whether the files that it came from are plain word lists, to which a word can be appended.
 *  False for a Hunspell `.dic`, a frequency list or a CSV file.
 *  @since 1.1 */
bool hangman_dict_is_plain_list(const hangman_dict *dict);

/** The word at `index`, or NULL past the last. Words are in order of length, then alphabetical.
 *  The dictionary owns the string, here and in the calls below. */
const char *hangman_dict_word(const hangman_dict *dict, size_t index);

/** The word at `index` among those that fit a difficulty, or NULL past the last. */
const char *hangman_dict_word_by_difficulty(const hangman_dict *dict, hangman_difficulty difficulty,
                                            size_t index);

/** Whether it holds a word, case and accents aside. */
bool hangman_dict_contains(const hangman_dict *dict, const char *word);

/** A uniformly random word of `length` letters. NULL if there is none. */
const char *hangman_dict_pick_by_length(const hangman_dict *dict, int length, uint64_t seed,
                                        games_error *error);

/** A uniformly random word that fits a difficulty. NULL if there is none. */
const char *hangman_dict_pick_by_difficulty(const hangman_dict *dict, hangman_difficulty difficulty,
                                            uint64_t seed, games_error *error);

/** A game on a random word of the dictionary, lost at the `tries`th wrong letter. The caller frees
 *  it. NULL if no word fits the difficulty. */
hangman_t *hangman_new(const hangman_dict *dict, hangman_difficulty difficulty, int tries,
                       uint64_t seed, games_error *error);

/** A game on a given word of 1 to 32 letters. The caller frees it.
 *  Its dictionary is the built-in English one until hangman_set_dict() gives it another. */
hangman_t *hangman_new_with_word(const char *word, int tries, games_error *error);

/** Sets the dictionary that resampling and bots assume the word comes from, for example after
 *  loading a record. The word need not be in it. */
games_status hangman_set_dict(hangman_t *game, const hangman_dict *dict);

/** Has a batch of hangman deal from a dictionary. The caller must then call games_batch_reset().
 *  #GAMES_ERR_NO_WORD_FITS if no word has the spec's difficulty. @since 1.2 */
games_status hangman_batch_set_dict(games_batch *batch, const hangman_dict *dict);

/** The game's dictionary, which is public. */
const hangman_dict *hangman_get_dict(const hangman_t *game);

/** The difficulty that the game's spec names. A word that was given need not fit it. */
hangman_difficulty hangman_get_difficulty(const hangman_t *game);

/** A copy that the caller frees. It shares the dictionary. */
hangman_t *hangman_clone(const hangman_t *game, games_error *error);

/** Frees a game, and not its dictionary. NULL is fine. */
void hangman_free(hangman_t *game);

/** #GAMES_OK if `letter`, as typed ("e", "É"), may be guessed, or else why not: the game is over,
 *  it is not one letter, or it was tried before. It never tells whether the guess is right. */
games_status hangman_check(const hangman_t *game, const char *letter);

/** Guesses a letter. A wrong one is #GAMES_OK too, and adds to hangman_misses().
 *  It fails as hangman_check() does, and then costs no try. */
games_status hangman_apply(hangman_t *game, const char *letter);

/** The game after a guess. The caller frees it. NULL if hangman_check() refuses the letter. */
hangman_t *hangman_after(const hangman_t *game, const char *letter, games_error *error);

/** How many letters the word has. */
int hangman_length(const hangman_t *game);

/** The word as the player sees it, such as "M A _ _ _ _": letter `i` is at index `2 * i`. */
size_t hangman_pattern(const hangman_t *game, char *buffer, size_t size);

/** The whole word, such as "MAISON". Before the end, 0 for any viewer but #GAMES_EVERYTHING. */
size_t hangman_word(const hangman_t *game, int viewer, char *buffer, size_t size);

/** The letters tried, right or wrong, in the order of the guesses, such as "AEM". */
size_t hangman_tried(const hangman_t *game, char *buffer, size_t size);

/** How many wrong letters have been tried. */
int hangman_misses(const hangman_t *game);

/** How many more wrong letters lose the game. */
int hangman_tries_left(const hangman_t *game);

/** Whether the game is won or lost. */
bool hangman_is_over(const hangman_t *game);

/** Whether every letter of the word has been found. */
bool hangman_is_won(const hangman_t *game);

/** The gallows, as lines of ASCII. With 8 tries each miss has its own picture; with another number
 *  the pictures are spread so that the last comes only with the loss. */
size_t hangman_gallows(const hangman_t *game, char *buffer, size_t size);

/** The action that guesses a letter from A to Z in either case, or else #GAMES_NO_ACTION. */
games_action hangman_letter_to_action(char letter);

/** The capital letter that an action guesses. */
games_status hangman_letter_from_action(games_action action, char *letter);

/** Reads the event at `index`. It fails past the end of the list, or for another game's event. */
games_status hangman_event_at(const games_events *events, size_t index, int viewer,
                              hangman_event *event);

/** The same object as a games_state, borrowed: free only one of the two. */
games_state *hangman_as_state(hangman_t *game);

/** hangman_as_state() for a constant game. */
const games_state *hangman_as_const_state(const hangman_t *game);

/** The same object as a hangman_t, borrowed. NULL for a state of another game. */
hangman_t *hangman_from_state(games_state *state);

/** hangman_from_state() for a constant state. */
const hangman_t *hangman_from_const_state(const games_state *state);

GAMES_END_DECLS

#endif
