/* The list of games, from which come their ids and the tables of their rules, words and bots.
 * Each has its id, its name and the prefix of its symbols. A new one goes last. */
#ifndef LIB_EACH_GAME_H
#define LIB_EACH_GAME_H

// clang-format off
#define EACH_GAME(use, with)                                                                       \
    use(with, GAMES_TTT, ttt, ttt)                                                                 \
    use(with, GAMES_HANGMAN, hangman, hangman)                                                     \
    use(with, GAMES_BATTLESHIP, battleship, bs)                                                    \
    use(with, GAMES_BANG, bang, bang)                                                              \
    use(with, GAMES_MNK, mnk, mnk)
// clang-format on

/* EACH_GAME(DECLARE_PART, ops) declares ttt_ops and the others, and LIST_PART lists them by id. */
#define DECLARE_PART(part, id, name, prefix) extern const struct games_##part prefix##_##part;
#define LIST_PART(part, id, name, prefix) [id] = &prefix##_##part,

#endif
