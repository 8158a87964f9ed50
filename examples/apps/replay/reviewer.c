/* The bot's work on a record, which may take a while. */
#include "replay.h"

#include <stdlib.h>
#include <unistd.h>

void show_progress(size_t done, size_t total)
{
    if (total == 0 || !isatty(STDERR_FILENO))
        return;
    phrase line = phrase_of(TR("Reviewing move %zu of %zu", "Analyse du coup %zu sur %zu"),
                            done < total ? done + 1 : total, total);
    if (done < total)
        fprintf(stderr, "\r%s", line.text);
    else
        fprintf(stderr, "\r%*s\r", width_of(line.text), "");
}

static void require_evaluated(const replay *game, games_status status)
{
    if (status == GAMES_OK)
        return;
    show_progress(game->moves, game->moves);
    fail(EXIT_BAD_DATA, TR("cannot evaluate this game: %s", "impossible d'évaluer ce jeu : %s"),
         games_status_text(status, language()));
}

void review_game(replay *game)
{
    game->reviewed = require(calloc(game->moves + 1, sizeof *game->reviewed));
    games_state *state = require(games_record_replay(game->record, 0, NULL));
    own_moves own = own_moves_of(game->record);
    for (size_t i = 0; i < game->moves; i++) {
        games_action action = games_record_action(game->record, i);
        if (sees_moves_of(game, games_state_to_move(state))) {
            show_progress(i, game->moves);
            reviewed_move *judged = &game->reviewed[game->reviewed_count++];
            require_evaluated(game, review_move(game->reviewer, state, i, action, judged));
            excuse_unless_own(&own, judged);
        }
        require_ok(games_state_apply(state, action));
    }
    show_progress(game->moves, game->moves);
    games_state_free(state);
}

games_evaluation *evaluate_position(const replay *game, const games_state *state, size_t index,
                                    size_t *count)
{
    *count = 0;
    if (!sees_moves_of(game, games_state_to_move(state)))
        return NULL;
    size_t capacity = games_state_legal(state, NULL, 0);
    games_evaluation *moves = require(calloc(capacity + 1, sizeof *moves));
    games_bot *bot = require(adviser_for(game->reviewer, state));
    require_evaluated(game,
                      games_bot_evaluate(bot, state, review_seed(index), moves, capacity, count));
    return moves;
}
