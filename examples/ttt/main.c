/* games-ttt: tic-tac-toe at a terminal. */
#include "ttt_console.h"

#include "console/fail.h"

int main(int argc, char **argv)
{
    const char *vs = NULL, *quick = NULL, *state = NULL;
    const flag flags[] = {
        {"vs", "WHO", "who plays O: human (default) or computer",
         "qui joue O : human (défaut) ou computer", &vs, 0},
        {"quick", NULL, "do not ask for the player's mark",
         "ne pas demander le caractère du joueur", &quick, 0},
        {"state", NULL, "read a board on standard input; print ongoing, draw or win",
         "lire une grille sur l'entrée standard ; afficher ongoing, draw ou win", &state, 0},
        {0}};
    const program self = {"games-ttt", NULL, "Play tic-tac-toe.", "Jouer au morpion.", flags};
    game_options options;
    read_options(&self, argc, argv, &options);
    if (state != NULL)
        return grade_board();

    const char *seats = options.level != NULL ? "human,computer" : NULL;
    if (vs != NULL)
        seats = vs_computer(vs, &options) ? "human,computer" : "human";
    play_game(&options, seats, quick != NULL);
    return finish_output();
}
