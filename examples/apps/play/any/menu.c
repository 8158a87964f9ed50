#include "menu.h"

#include <games/rules.h>

#include <stdlib.h>
#include <strings.h>

enum { PAGE_ROWS = 10, GAP = 2 };

typedef struct menu {
    games_action *legal;
    size_t count;
    bool needs_sign; /* A move's number is typed after #, which starts no name in a record. */
    size_t *listed;  /* The places in `legal` of the moves that the last search found, or of all. */
    size_t listed_count;
    size_t next; /* The first of those on the next page. */
} menu;

static bool is_number(const char *text)
{
    return *text != '\0' && text[strspn(text, "0123456789")] == '\0';
}

static phrase label_of(const session *game, games_action action)
{
    phrase label = {""};
    APPEND_FROM(&label, games_action_text, game->state, action, game->voice);
    return label;
}

/* Moves that are not legal count too, so that a number means the same on every turn. */
static bool names_moves_by_number(const session *game, size_t legal_count)
{
    const games_state *state = game->state;
    char name[GAMES_MAX_MOVE_NAME + 1];
    for (games_action action = 0; action < GAMES_MAX_ACTIONS; action++)
        if (games_action_name(state, action, name, sizeof name) > 0 &&
            (is_number(name) || is_number(label_of(game, action).text)))
            return true;
    /* A game that reads names itself may take a number for short. */
    for (size_t number = 1; state->rules->parse_move != NULL && number <= legal_count; number++)
        if (games_action_parse(state, phrase_of("%zu", number).text, &(games_action){0}) ==
            GAMES_OK)
            return true;
    return false;
}

/* Its label, and its name too if that differs. */
static phrase describe(const session *game, games_action action)
{
    phrase label = label_of(game, action), name = move_name(game->state, action);
    if (strcasecmp(label.text, name.text) != 0)
        append(&label, " [%s]", safe(name.text).text);
    return label;
}

static phrase entry_at(const session *game, size_t place, int number_width)
{
    const menu *moves = game->context;
    phrase number = phrase_of(moves->needs_sign ? "#%zu" : "%zu.", place + 1);
    return phrase_of("%*s %s", number_width, number.text, describe(game, moves->legal[place]).text);
}

phrase menu_entry(const session *game, games_action action)
{
    const menu *moves = game->context;
    size_t place = 0;
    while (place + 1 < moves->count && moves->legal[place] != action)
        place++;
    return entry_at(game, place, 0);
}

/* In as many columns as fit, which are read downwards. */
static void show_page(const session *game)
{
    menu *moves = game->context;
    int digits = width_of(phrase_of("#%zu", moves->count).text), width = 1;
    for (size_t i = 0; i < moves->listed_count; i++) {
        int needed = width_of(entry_at(game, moves->listed[i], digits).text) + GAP;
        width = needed > width ? needed : width;
    }
    size_t columns = width < screen_width() ? (size_t)(screen_width() / width) : 1;
    size_t first = moves->next, left = moves->listed_count - first;
    size_t shown = left < columns * PAGE_ROWS ? left : columns * PAGE_ROWS;
    size_t rows = (shown + columns - 1) / columns;
    for (size_t row = 0; row < rows; row++) {
        phrase line = {""};
        for (size_t i = row; i < shown; i += rows) {
            phrase entry = entry_at(game, moves->listed[first + i], digits);
            append(&line, "%s%*s", entry.text, i + rows < shown ? width - width_of(entry.text) : 0,
                   "");
        }
        say_line(line.text);
    }
    if (shown < moves->listed_count)
        say_wrapped(0,
                    TR("%zu to %zu of %zu moves. Press Enter for more, or type words to search.",
                       "Coups %zu à %zu sur %zu. Entrée pour la suite, ou des mots à chercher."),
                    first + 1, first + shown, moves->listed_count);
    moves->next = shown < left ? first + shown : 0;
}

/* Lists the moves in which a word starts with the text; all of them for "". False if none does. */
static bool search(const session *game, const char *text)
{
    menu *moves = game->context;
    phrase wanted = phrase_of(" %s", fold(text).text);
    moves->listed_count = moves->next = 0;
    for (size_t place = 0; place < moves->count; place++)
        if (strstr(phrase_of(" %s", fold(describe(game, moves->legal[place]).text).text).text,
                   wanted.text) != NULL)
            moves->listed[moves->listed_count++] = place;
    return moves->listed_count > 0;
}

static void pick(session *game, const char *digits)
{
    const menu *moves = game->context;
    const char *sign = moves->needs_sign ? "#" : "";
    uint64_t number;
    if (parse_number(digits, 1, moves->count, &number))
        session_play(game, moves->legal[number - 1]);
    else
        say(TR("The menu goes from %s1 to %s%zu.\n", "Le menu va de %s1 à %s%zu.\n"), sign, sign,
            moves->count);
}

/* The legal move with this label, or GAMES_NO_ACTION. Letter case counts only to tell two apart. */
static games_action labelled(const session *game, const char *text)
{
    const menu *moves = game->context;
    games_action found = GAMES_NO_ACTION;
    size_t matches = 0;
    for (size_t place = 0; place < moves->count; place++) {
        phrase label = label_of(game, moves->legal[place]);
        if (strcmp(label.text, text) == 0)
            return moves->legal[place];
        if (strcasecmp(label.text, text) == 0) {
            found = moves->legal[place];
            matches++;
        }
    }
    return matches == 1 ? found : GAMES_NO_ACTION;
}

static void obey(session *game, const char *answer)
{
    const menu *moves = game->context;
    if (*answer == '#' || (is_number(answer) && !moves->needs_sign)) {
        pick(game, answer + (*answer == '#'));
        return;
    }
    games_action action;
    games_status status = games_action_parse(game->state, answer, &action);
    bool is_legal = status == GAMES_OK && games_state_check(game->state, action) == GAMES_OK;
    games_action by_label = is_legal || *answer == '\0' ? GAMES_NO_ACTION : labelled(game, answer);
    if (by_label != GAMES_NO_ACTION) {
        session_play(game, by_label);
    } else if (status == GAMES_OK) {
        session_play(game, action);
    } else if (*answer == '\0') {
        if (moves->next == 0)
            search(game, "");
        show_page(game);
    } else if (!is_number(answer) && search(game, answer)) {
        show_page(game);
    } else {
        say_refusal(status);
        explain_menu(game, "");
    }
}

void explain_menu(const session *game, const char *topic)
{
    (void)topic;
    const menu *moves = game->context;
    say_wrapped(
        0,
        TR("Type a move as the menu shows it, or its number, such as %s1. Enter shows more "
           "of the menu, and other words search it.",
           "Tapez un coup tel que le menu le montre, ou son numéro, comme %s1. Entrée montre "
           "la suite du menu, et d'autres mots y font une recherche."),
        moves == NULL || moves->needs_sign ? "#" : "");
}

void ask_from_menu(session *game)
{
    int seat = games_state_to_move(game->state);
    menu moves = {.count = games_state_legal(game->state, NULL, 0)};
    if (moves.count == 0)
        fail(EXIT_BAD_DATA, TR("the game is not over, yet it has no legal move: try games-check",
                               "la partie n'est pas finie, mais aucun coup n'est permis : essayez "
                               "games-check"));
    moves.legal = require(calloc(moves.count, sizeof *moves.legal));
    moves.listed = require(calloc(moves.count, sizeof *moves.listed));
    games_state_legal(game->state, moves.legal, moves.count);
    moves.needs_sign = names_moves_by_number(game, moves.count);
    game->context = &moves;
    say_prompt(game, seat);
    search(game, "");
    show_page(game);
    phrase question = phrase_of("%s> ", game->people > 1 ? player_name(game, seat).text : "");
    session_ask_move(game, question.text, obey);
    game->context = NULL;
    free(moves.legal);
    free(moves.listed);
}
