/* What all games share, in English. */
#include "words/phrasebook.h"

const games_phrase games_en_common[] = {
    {"you", "you"},
    {"nobody", "nobody"},
    {"player", "Player {number}"},
    {"comma", ", "},
    {"and", " and "},
    {"won", "You have won!"},
    {"lost", "You have lost."},
    {"line", "line {line}: "},
    {"line_and_column", "line {line}, column {column}: "},

    /* A game that has no phrase of its own. */
    {"heading", "{Title}:"},
    {"hidden", "hidden"},
    {"none", "none"},
    {"mark", "{Who} [who:has|have] {mark}."},
    {"prompt", "[who:{Who} to move.|Your move.]"},
    {"label", "{move}"},
    {"story", "{Who} [who:plays|play] {move}."},
    {"secret_move", "{Who} [who:makes|make] a secret move."},
    {"event", "{Type}: {value}."},
    {"seat_event", "{Type} for {who}: {value}."},
    {"winners", "{who} [count:wins|win]."},
    {"also_won", "So [count:has|have] {who}."},
    {"no_winner", "Nobody has won."},
    {"draw", "It is a draw."},

    /* The bots. */
    {"reason.wins", "It wins."},
    {"reason.forces", "It forces a win."},
    {"bot.random.title", "Random bot"},
    {"bot.random.help", "Plays any legal move, at random."},
    {"bot.normal.title", "Normal bot"},
    {"bot.normal.help", "Plays sensibly and at once, and can be beaten."},
    {"bot.hard.title", "Hard bot"},
    {"bot.hard.help", "Looks ahead, and is hard to beat."},
    {"bot.hard.option.simulations.title", "Search budget"},
    {"bot.hard.option.simulations.help",
     "How much it searches for a move, as a count; without it, each game has its own."},
    {"bot.search.title", "Search bot"},
    {"bot.search.help", "Knows only the rules, and tries out many games before each move."},
    {"bot.search.option.simulations.title", "Simulations"},
    {"bot.search.option.simulations.help",
     "How many games it tries for a move; without it, few enough to move quickly."},
    {NULL, NULL},
};
