/* One decision of a person. Meanwhile the session's context is the choice so far. */
#include "bang_console.h"
#include "choices.h"
#include "match.h"

#include "console/fail.h"
#include "console/language.h"
#include "console/screen.h"

#include <string.h>

static const choice nothing = {CHOSE_NOTHING, {0}};

/* The numbers that lead from a choice to a legal move: "2, then 1". */
static phrase numbers_for(const bang_game *game, choice so_far, bang_move move)
{
    phrase numbers = {""};
    if (!leads_to(game, so_far, move)) {
        append(&numbers, "0");
        so_far = nothing;
    }
    while (so_far.stage != CHOSE_ALL) {
        menu list = menu_after(game, so_far);
        size_t i = 0;
        while (i + 1 < list.count && !leads_to(game, list.entries[i], move))
            i++;
        append(&numbers, "%s%zu", *numbers.text != '\0' ? TR(", then ", ", puis ") : "", i + 1);
        so_far = settled(game, list.entries[i]);
    }
    return numbers;
}

void give_hint(const session *game, games_action action)
{
    enum { PREFIX_WIDTH = sizeof "> Conseil : " };
    const choice *so_far = game->context;
    bang_move move;
    require_ok(bang_move_from_action(action, &move));
    phrase words = move_words(game_of(game), move);
    phrase numbers =
        phrase_of(TR("Choose %s.", "Tapez %s."), numbers_for(game_of(game), *so_far, move).text);
    end_sentence(&words);
    bool fits = PREFIX_WIDTH + width_of(words.text) + width_of(numbers.text) < screen_width();
    say("%s%s%s\n", words.text, fits ? " " : "\n", numbers.text);
}

static bool read_answer(const session *game, const char *line, const menu *list, choice *so_far)
{
    uint64_t number;
    games_action action;
    if (is_one_of(line, "0|back|retour")) {
        *so_far = nothing;
    } else if (parse_number(line, 0, UINT64_MAX, &number)) {
        if (number < 1 || number > list->count)
            return false;
        *so_far = list->entries[number - 1];
    } else if (games_action_parse(session_state(game), line, &action) == GAMES_OK) {
        so_far->stage = CHOSE_ALL;
        require_ok(bang_move_from_action(action, &so_far->move));
    } else {
        /* "-1" would fold to "1", and so name Player 1. */
        return line[strspn(line, "0123456789+-., ")] != '\0' &&
               read_names(game_of(game), line, so_far);
    }
    return true;
}

/* Takes a line into the choice, or else says what is wrong with it. */
static void advance(const session *game, const char *line, choice *so_far)
{
    const bang_game *table = game_of(game);
    menu list = menu_after(table, *so_far);
    choice next = *so_far;
    if (!read_answer(game, line, &list, &next)) {
        say(TR("Type a number from 1 to %zu or a name from the list; or type help.\n",
               "Tapez un numéro de 1 à %zu ou un nom de la liste ; ou tapez aide.\n"),
            list.count);
        return;
    }
    next = settled(table, next);
    if (next.stage == CHOSE_ALL ? bang_game_check(table, next.move) == GAMES_OK
                                : menu_after(table, next).count > 0)
        *so_far = next;
    else
        say_refusal(why_not(table, next));
}

bool ask_move(session *game)
{
    choice so_far = nothing;
    const char *line = "";
    game->context = &so_far;
    while (line != NULL && so_far.stage != CHOSE_ALL) {
        show_question(game_of(game), so_far);
        line = session_ask(game, "> ");
        if (line != NULL)
            advance(game, line, &so_far);
    }
    game->context = NULL;
    if (line != NULL)
        require_ok(games_record_apply(game->record, bang_move_to_action(so_far.move)));
    return line != NULL;
}
