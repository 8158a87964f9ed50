/** @file
 *  Text for players of every game: rules, prompts, labels for moves, narration and results.
 *
 *  A text for a viewer depends only on what that viewer may know, and calls that viewer "you".
 *  Texts are plain UTF-8 and safe to print: a control character in a name comes out as an escape.
 *  A page must still treat them as text. The wording may change between versions, so never parse
 *  it. Only games_voice_new() allocates.
 *
 *  @since 1.1 */
#ifndef GAMES_WORDS_H
#define GAMES_WORDS_H

#include <games/record.h>

GAMES_BEGIN_DECLS

/** A language and the players' names. A NULL voice is English, with the names that the state has.
 */
typedef struct games_voice games_voice;

/** The code of the `index`th language: "en", then "fr". NULL past the last. */
const char *games_language(size_t index);

/** A status as a sentence without its full stop, such as "Cette case est déjà prise". Never NULL.
 *  Here and in the next call, a `lang` that is NULL or unknown gives English. */
const char *games_status_text(games_status status, const char *lang);

/** A constructor's error, with its location if any: "line 3: The word is given twice". */
size_t games_error_text(const games_error *error, const char *lang, char *buffer, size_t size);

/** games_error_text() in a voice's language, for a form that was built from the catalogue: an
 *  option of the game that `spec` names, if it is not NULL, is called by its title. The refusals of
 *  the voice's own games are translated too. @since 1.2 */
size_t games_error_form_text(const games_error *error, const char *spec, const games_voice *voice,
                             char *buffer, size_t size);

/** A voice that the caller frees. NULL if `lang` is not one of games_language(). */
games_voice *games_voice_new(const char *lang, games_error *error);

/** Names a seat, in at most #GAMES_MAX_NAME bytes. This overrides a name in the state; "" removes
 *  the override. */
games_status games_voice_set_name(games_voice *voice, int seat, const char *name);

/** Has the catalogue list these games of your own after the built-in ones, in place of any that the
 *  voice had. The other texts need no such call. It fails as games_rules_validate() does.
 *  @since 1.2 */
games_status games_voice_set_games(games_voice *voice, const games_rules *const *own);

/** Frees a voice. NULL is fine. */
void games_voice_free(games_voice *voice);

/** What the texts call a seat: its name, or else "Player 1", or its mark on a board.
 *  If two seats would be called the same, every name gets its number, as in "Ann (2)". */
size_t games_state_player_name(const games_state *state, int seat, const games_voice *voice,
                               char *buffer, size_t size);

/** How to play with this state's options, in one screen: at most 22 lines of 79 columns.
 *  Each line stands alone, so a page may show them as a list. */
size_t games_state_rules(const games_state *state, const games_voice *voice, char *buffer,
                         size_t size);

/** The board, the grids or the table as `viewer` sees them, in lines for a fixed-width font. */
size_t games_state_overview(const games_state *state, int viewer, const games_voice *voice,
                            char *buffer, size_t size);

/** The items and grids of a game's view, for a front end that knows nothing of the game: a JSON
 *  array of objects with a `name` and a `title`. An item has `lines`, each with the `seat` that it
 *  is about or null, and its `values` as strings, or null if they are hidden. A grid has `symbols`,
 *  `marks`, `row_labels` and `column_labels` as in games_grid, its `rows` as strings, any
 *  `winning_cells`, and `moves`: for each row, the name of the move that each cell plays, or null
 *  unless the viewer can play it now. Hangman, battleship and Bang! show none. @since 1.2 */
size_t games_state_items(const games_state *state, int viewer, const games_voice *voice,
                         char *buffer, size_t size);

/** Who must decide what, and how, as one paragraph without a line end. "" after the game. */
size_t games_state_prompt(const games_state *state, int viewer, const games_voice *voice,
                          char *buffer, size_t size);

/** A label for a button or a menu, which addresses the seat to move and warns of a wasted move.
 *  The move need not be legal, and no two legal moves have the same label. 0 if it is no move. */
size_t games_action_text(const games_state *state, games_action action, const games_voice *voice,
                         char *buffer, size_t size);

/** Whether `viewer` has won or lost, and by which rule, as one paragraph without a line end.
 *  "" before the end. */
size_t games_state_verdict(const games_state *state, int viewer, const games_voice *voice,
                           char *buffer, size_t size);

/** What has happened from the event `first_event` on, a sentence a line. Every move has a sentence,
 *  and later moves never change it. To get only what is new, pass the games_events_count() that
 *  the record's events had when you last asked. */
size_t games_record_story(const games_record *record, size_t first_event, int viewer,
                          const games_voice *voice, char *buffer, size_t size);

/** The line of the whole story that belongs to one event, without its line end, for a front end
 *  that styles or paces it. "" if an adjacent event's sentence covers this one. */
size_t games_record_sentence(const games_record *record, size_t event, int viewer,
                             const games_voice *voice, char *buffer, size_t size);

/** A game, a bot, or a value of an option. Its strings last as long as the library. */
typedef struct games_entry {
    const char *name;  /**< As a spec writes it. */
    const char *title; /**< As players say it. */
    const char *help;  /**< What it is, in a sentence; "" for a value. */
    int players;       /**< A game's seats, with its options at their defaults; otherwise 0. */
} games_entry;

/** What an option takes. */
typedef enum games_option_type {
    GAMES_OPTION_INT = 0,    /**< A whole number from `min` to `max`. */
    GAMES_OPTION_BOOL = 1,   /**< `true` or `false`. */
    GAMES_OPTION_CHOICE = 2, /**< One of the names that games_catalog_value() lists. */
    GAMES_OPTION_LIST = 3,   /**< Whole numbers from `min` to `max`, with `;` between. */
    GAMES_OPTION_WORD = 4    /**< A word of `min` to `max` letters. */
} games_option_type;

/** An option of a game or a bot. Its strings last as long as the library. */
typedef struct games_option {
    const char *name;          /**< As a spec writes it. */
    const char *title;         /**< A label for a form. */
    const char *help;          /**< What it does, in a sentence. */
    games_option_type type;    /**< What it takes. */
    const char *default_value; /**< As a spec writes it, or "" to leave the option out. */
    int min;                   /**< See the type; otherwise 0. */
    int max;                   /**< See the type; otherwise 0. */
    int max_items;             /**< The most numbers in a list; otherwise 0. */
    bool secret;               /**< Whether the players must not see its value. */
} games_option;

/** Reads the `index`th game. Like the three calls below, it fails past the last. */
games_status games_catalog_game(size_t index, const games_voice *voice, games_entry *game);

/** Reads the `index`th bot: the levels, the weakest first, and then `search` and `perfect`. */
games_status games_catalog_bot(size_t index, const games_voice *voice, games_entry *bot);

/** Reads the `index`th option of the game or the bot that is named `owner`. */
games_status games_catalog_option(const char *owner, size_t index, const games_voice *voice,
                                  games_option *option);

/** Reads the `index`th value of an option that is a #GAMES_OPTION_CHOICE. */
games_status games_catalog_value(const char *owner, const char *option, size_t index,
                                 const games_voice *voice, games_entry *value);

/** All that those four calls give, as JSON: `{"games": [...], "bots": [...]}`. */
size_t games_catalog_json(const games_voice *voice, char *buffer, size_t size);

GAMES_END_DECLS

#endif
