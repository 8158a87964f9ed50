#include "odds.h"

#include "shading.h"
#include "shared/advice/outlook.h"
#include "shared/inputs/records.h"
#include "shared/text/language.h"
#include "shared/text/output.h"

#include <stdlib.h>

enum { LETTERS = 26 };

/* Beliefs hold only plain names and numbers, so a search for a name reads them. "" if it is not
 * there. */
static const char *field(const char *json, const char *name)
{
    phrase key = phrase_of("\"%s\":", name);
    const char *found = strstr(json, key.text);
    return found != NULL ? found + strlen(key.text) : "";
}

static double number_in(const char *json, const char *name)
{
    return strtod(field(json, name), NULL);
}

typedef struct ranked {
    int what;
    double chance;
} ranked;

static int likeliest_first(const void *first, const void *second)
{
    const ranked *a = first, *b = second;
    return a->chance > b->chance ? -1 : a->chance < b->chance ? 1 : a->what - b->what;
}

static void show_marks(const advice *given)
{
    phrase rows = {""};
    APPEND_FROM(&rows, games_state_overview, given->state, GAMES_NOBODY, given->voice);
    shaded_grid grid = {.width = (int)strcspn(rows.text, "\n")};
    grid.height = (int)strlen(rows.text) / (grid.width + 1);
    for (int row = 0; row < grid.height; row++) {
        for (int column = 0; column < grid.width; column++) {
            char mark = rows.text[row * (grid.width + 1) + column];
            grid.cells[row][column].mark = (char)(mark == TTT_X || mark == TTT_O ? mark : '.');
        }
    }
    for (size_t i = 0; i < given->count; i++) {
        phrase name = move_name(given->state, given->moves[i].action);
        char *comma;
        long row = strtol(name.text, &comma, 10), column = strtol(comma + 1, NULL, 10);
        grid.cells[row][column] =
            (shaded_cell){i == 0 ? HINT_MARK : 0, chance_after(&given->moves[i])};
    }
    show_shaded(&grid, TR("Your chance after each move:", "Vos chances après chaque coup :"));
}

static void show_ships(const advice *given, const bs_game *game)
{
    const char *next = field(given->beliefs, "cells");
    if (*next == '\0' || bs_game_next_ship(game) != BS_NO_SHIP)
        return;
    int viewer = games_state_to_move(given->state);
    int target = games_state_players(given->state) - 1 - viewer;
    shaded_grid grid = {bs_game_width(game), bs_game_height(game), .has_lettered_columns = true};
    for (int y = 0; y < grid.height; y++) {
        for (int x = 0; x < grid.width; x++) {
            char *end;
            shaded_cell *cell = &grid.cells[y][x];
            cell->chance = strtod(next + strspn(next, "[],"), &end);
            next = end;
            bs_move shot = {.verb = BS_SHOOT, .cell = {x, y}};
            bs_mark known = bs_game_cell(game, viewer, target, shot.cell);
            cell->mark = (char)(known == BS_MARK_HIT                                ? 'H'
                                : known == BS_MARK_MISS                             ? 'M'
                                : bs_move_to_action(shot) == given->moves[0].action ? HINT_MARK
                                : cell->chance == 0                                 ? '.'
                                                                                    : 0);
        }
    }
    bs_coord sunk[BS_MAX_SIDE * BS_MAX_SIDE];
    for (size_t i = bs_game_sunk_cells(game, viewer, target, sunk, sizeof sunk / sizeof *sunk);
         i-- > 0;)
        grid.cells[sunk[i].y][sunk[i].x].mark = 'X';
    show_shaded(&grid, TR("The chance of a ship on each cell:",
                          "Les chances d'un navire sur chaque case :"));
}

static void say_how_many_fit(long words)
{
    if (words == 0)
        say_line(TR("No word of the dictionary fits.", "Aucun mot du dictionnaire ne convient."));
    else if (words == 1)
        say_line(TR("1 word still fits.", "1 mot convient encore."));
    else
        say(TR("%ld words still fit.\n", "%ld mots conviennent encore.\n"), words);
}

/* Those not yet tried that the word may hold, the likeliest first. */
static void show_letters(const advice *given, const hangman_t *game)
{
    if (*field(given->beliefs, "letters") == '\0')
        return;
    char tried[LETTERS + 1], hinted = *move_name(given->state, given->moves[0].action).text;
    hangman_tried(game, tried, sizeof tried);
    ranked letters[LETTERS];
    size_t count = 0;
    for (int letter = 'A'; letter <= 'Z'; letter++) {
        double chance = number_in(given->beliefs, (char[]){(char)letter, '\0'});
        if (strchr(tried, letter) == NULL && (chance > 0 || letter == hinted))
            letters[count++] = (ranked){letter, chance};
    }
    qsort(letters, count, sizeof *letters, likeliest_first);
    say("\n");
    say_how_many_fit((long)number_in(given->beliefs, "words"));
    say_line(TR("The chance that each letter is in the word:",
                "Les chances que chaque lettre soit dans le mot :"));
    const int chance_width = width_of(percent(1).text), entry_width = chance_width + 7;
    size_t columns =
        screen_width() > entry_width ? (size_t)((screen_width() - 1) / entry_width) : 1;
    for (size_t i = 0; i < count; i++) {
        phrase chance = percent(letters[i].chance);
        bool ends_line = i + 1 == count || (i + 1) % columns == 0;
        say_unbroken(phrase_of("  %c%c %s %s%*s%s", letters[i].what == hinted ? HINT_MARK : ' ',
                               letters[i].what, shade_of(letters[i].chance, 0, 1), chance.text,
                               ends_line ? 0 : chance_width - width_of(chance.text), "",
                               ends_line ? "\n" : "")
                         .text);
    }
}

phrase role_odds(const advice *given, int seat)
{
    const bang_game *game = bang_game_from_const_state(given->state);
    const char *object = strchr(field(given->beliefs, "roles"), '{');
    for (int before = 0; before < seat && object != NULL; before++)
        object = strchr(object + 1, '{');
    phrase odds = {""};
    if (object == NULL || bang_game_role(game, bang_game_to_move(game), seat) != BANG_NO_ROLE)
        return odds;
    phrase own = phrase_of("%.*s", (int)strcspn(object, "}"), object);
    ranked roles[BANG_RENEGADE];
    for (int role = BANG_SHERIFF; role <= BANG_RENEGADE; role++)
        roles[role - BANG_SHERIFF] = (ranked){role, number_in(own.text, bang_role_name(role))};
    qsort(roles, BANG_RENEGADE, sizeof *roles, likeliest_first);
    for (int i = 0; i < BANG_RENEGADE && roles[i].chance > 0; i++)
        append(&odds, "%s%s\u00a0%s", i > 0 ? ", " : "", bang_role_title(roles[i].what, language()),
               percent(roles[i].chance).text);
    return odds;
}

bool has_role_odds(const advice *given)
{
    for (int seat = 0; seat < games_state_players(given->state); seat++)
        if (*role_odds(given, seat).text != '\0')
            return true;
    return false;
}

static void show_roles(const advice *given)
{
    say("%s", has_role_odds(given) ? "\n" : "");
    for (int seat = 0; seat < games_state_players(given->state); seat++) {
        phrase odds = role_odds(given, seat), name = {""};
        APPEND_FROM(&name, games_state_player_name, given->state, seat, given->voice);
        if (*odds.text != '\0')
            say_wrapped(4, TR("  %s: %s", "  %s : %s"), name.text, odds.text);
    }
}

void show_odds(const advice *given)
{
    const games_state *state = given->state;
    if (ttt_board_from_const_state(state) != NULL || mnk_board_from_const_state(state) != NULL)
        show_marks(given);
    else if (bs_game_from_const_state(state) != NULL)
        show_ships(given, bs_game_from_const_state(state));
    else if (hangman_from_const_state(state) != NULL)
        show_letters(given, hangman_from_const_state(state));
    else if (bang_game_from_const_state(state) != NULL)
        show_roles(given);
}
