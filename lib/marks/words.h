/* What both narrators say alike. Each game has its own phrases, since one names its cells and the
 * other numbers them. */
#ifndef LIB_MARKS_WORDS_H
#define LIB_MARKS_WORDS_H

#include <games/extras.h>

/* The phrase "error.board_line". */
#define GAMES_MARKS_BOARD_LINE_EN "Expected one 'board' line at most, then 'moves'; found '{found}'"
#define GAMES_MARKS_BOARD_LINE_FR                                                                  \
    "Il faut au plus une ligne « board », puis « moves », et non « {found} »"

/* The phrases of games_marks_say_reason(). */
#define GAMES_MARKS_REASONS_EN                                                                     \
    {"reason.block", "It blocks a line."}, {"reason.fork", "It makes two threats."},               \
    {                                                                                              \
        "reason.both", "It blocks a line, and makes two threats."                                  \
    }
#define GAMES_MARKS_REASONS_FR                                                                     \
    {"reason.block", "Ce coup bloque un alignement."},                                             \
        {"reason.fork", "Ce coup crée deux menaces."},                                             \
    {                                                                                              \
        "reason.both", "Ce coup bloque un alignement et crée deux menaces."                       \
    }

/* A seat's name: "X" or "O". */
void games_marks_name(const games_state *state, int seat, games_writer *out);

/* Asks the seat to move, in a phrase that may use {who}, {mark} and {line}. */
void games_marks_say_prompt(const games_teller *teller, const char *key, int line,
                            games_writer *out);

/* Tells how the game ended, in a phrase that may use {who} and {line}. */
void games_marks_say_verdict(const games_teller *teller, const char *key, int winner, int line,
                             games_writer *out);

/* Tells why a move is good, if it blocks a line or leaves its seat several winning cells. It must
 * neither win nor leave the other seat a winning cell. */
void games_marks_say_reason(const games_teller *teller, bool blocks, int threats,
                            games_writer *out);

#endif
