/* A bot of your own for any game, matched against the library's `normal`. */
#include <games/games.h>

#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 20, PLAYOUTS = 20, MOVE_CAP = 5000 };

/* Plays the move that scores best over random games, each with the secrets dealt afresh. */
static games_action my_bot(const games_state *view, uint64_t *seeds)
{
    int me = games_state_to_move(view);
    games_action *legal = calloc(games_state_max_legal(view), sizeof *legal);
    size_t count = games_state_legal(view, legal, games_state_max_legal(view));
    games_state *world = games_state_clone(view, NULL);
    games_action best = GAMES_NO_ACTION;
    double best_total = -PLAYOUTS - 1;
    for (size_t i = 0; legal != NULL && i < count; i++) {
        double total = 0;
        for (int playout = 0; playout < PLAYOUTS; playout++) {
            games_state_copy(world, view);
            games_state_resample(world, me, ++*seeds);
            games_state_apply(world, legal[i]);
            games_state_playout(world, ++*seeds, MOVE_CAP);
            total += games_state_score(world, me);
        }
        if (total > best_total) {
            best_total = total;
            best = legal[i];
        }
    }
    games_state_free(world);
    free(legal);
    return best;
}

int main(int argc, char **argv)
{
    games_bot *theirs = games_bot_new("normal", NULL);
    uint64_t seeds = UINT64_C(1) << 40; /* Apart from the seeds of the deals. */
    int wins = 0;
    for (int deal = 0; deal < GAMES; deal++) {
        games_error error;
        games_state *state = games_state_new(argc > 1 ? argv[1] : "ttt", (uint64_t)deal, &error);
        if (state == NULL) {
            fprintf(stderr, "%s\n", error.message);
            break;
        }
        int my_seat = deal % games_state_players(state);
        games_state *view = games_state_clone(state, NULL);
        for (int move = 0; move < MOVE_CAP && games_state_to_move(state) != GAMES_NOBODY; move++) {
            /* No bot is handed the true state, so none can peek. */
            int seat = games_state_to_move(state);
            games_action action = GAMES_NO_ACTION;
            games_state_copy(view, state);
            if (games_state_resample(view, seat, ++seeds) != GAMES_OK)
                continue;
            if (seat == my_seat)
                action = my_bot(view, &seeds);
            else
                games_bot_choose(theirs, view, ++seeds, &action);
            games_state_apply(state, action);
        }
        wins += games_state_score(state, my_seat) > 0;
        games_state_free(view);
        games_state_free(state);
    }
    printf("My bot won %d of %d games.\n", wins, GAMES);
    games_bot_free(theirs);
    return 0;
}
