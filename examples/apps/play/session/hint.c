#include "hint.h"

#include "console.h"
#include "shared/advice/adviser.h"
#include "shared/advice/outlook.h"

#include <stdlib.h>

enum { BEST_FEW = 3 };

static bool is_sure_loss(const games_evaluation *move)
{
    return move->proven && move->value == -1;
}

/* Moves that a person gives in the same way, such as two cards alike, count as one. A sure loss is
 * offered only if there is nothing better. */
static void list_best_moves(const session *game, const advice *given, games_bot *adviser)
{
    const char *heading = TR("Hint: ", "Conseil : "), *other = TR("Or: ", "Ou : ");
    int margin = width_of(heading);
    phrase listed[BEST_FEW], last_reason = {""};
    size_t count = 0, losing = 0;
    for (size_t i = 0; i < given->count && count < BEST_FEW; i++) {
        const games_evaluation *move = &given->moves[i];
        if (is_sure_loss(move) && !is_sure_loss(given->moves)) {
            losing++;
            continue;
        }
        listed[count] = game->hooks.hint != NULL ? game->hooks.hint(game, move->action)
                                                 : move_name(game->state, move->action);
        size_t first = 0;
        while (strcmp(listed[first].text, listed[count].text) != 0)
            first++;
        if (first < count)
            continue;
        say_wrapped(margin, "%*s%s (%s)", margin, count == 0 ? heading : other, listed[count].text,
                    outlook_of(given->state, move).text);
        phrase reason = {""};
        APPEND_FROM(&reason, games_bot_reason, adviser, given->state, move, session_seed(game),
                    game->voice);
        if (*reason.text != '\0' && strcmp(reason.text, last_reason.text) != 0)
            say_wrapped(margin, "%*s%s", margin, "", reason.text);
        last_reason = reason;
        count++;
    }
    if (losing > 0 && count < BEST_FEW)
        say_wrapped(0, "%s", TR("Every other move loses.", "Tous les autres coups perdent."));
}

static void show_advice(const session *game, advice given, games_bot *adviser)
{
    char *beliefs = require(beliefs_as_json(adviser, given.state, games_state_to_move(given.state),
                                            session_seed(game)));
    given.beliefs = beliefs;
    if (game->hooks.show_odds != NULL)
        game->hooks.show_odds(game, &given);
    else
        show_odds(&given);
    list_best_moves(game, &given, adviser);
    free(beliefs);
}

void give_hint(session *game)
{
    games_state *state = session_copy_for_bot(game);
    advisers bots = {0};
    games_bot *adviser = require(adviser_for(&bots, state));
    size_t count = games_state_legal(state, NULL, 0);
    games_evaluation *moves = require(calloc(count + 1, sizeof *moves));
    games_status status =
        games_bot_evaluate(adviser, state, session_seed(game), moves, count, &count);
    if (status == GAMES_OK) {
        game->took_hint[games_state_to_move(state)] = game->people > 1;
        show_advice(game, (advice){state, game->voice, moves, count, NULL}, adviser);
    } else {
        say_refusal(status);
    }
    free(moves);
    games_state_free(state);
    dismiss_advisers(&bots);
}
