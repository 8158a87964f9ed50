/* Who has won, and by which rule. */
#include "games/bang/words/words.h"

enum { LIST_SIZE = BANG_MAX_PLAYERS * (sizeof(games_shown_name) + 32) };

static const char *rule_key(const bang_game *game)
{
    unsigned outlaws = bang_seats_with(game, BANG_OUTLAW);
    if (bang_is_game_for_three(game))
        return game->living_count > 1 ? "bang.verdict.quarry" : "bang.verdict.last_alive";
    if (game->winners == 0)
        return "bang.verdict.nobody";
    if (BANG_HAS(game->winners, game->sheriff))
        return games_count_bits(game->winners) > 1 ? "bang.verdict.law" : "bang.verdict.sheriff";
    if (game->winners != outlaws)
        return "bang.verdict.renegade";
    if ((game->living & outlaws) != 0)
        return "bang.verdict.outlaws";
    return (game->living & bang_seats_with(game, BANG_RENEGADE)) != 0
               ? "bang.verdict.dead_outlaws"
               : "bang.verdict.dead_outlaws_alone";
}

static void write_seats(const games_teller *teller, const char *key, unsigned seats,
                        games_writer *out)
{
    char text[LIST_SIZE];
    games_writer list = games_writer_on(text, sizeof text);
    size_t count = (size_t)games_count_bits(seats);
    for (size_t i = 0; i < count; i++, seats &= seats - 1) {
        int seat = games_lowest_bit(seats);
        games_say_separator(&list, teller->book, i, count);
        SAY(&list, teller->book, "bang.verdict.player", games_person(teller, "who", seat),
            bang_role_slot(teller, "role", bang_game_role(bang_told(teller), GAMES_NOBODY, seat)));
    }
    if (count > 0)
        SAY_NEXT(out, teller->book, key, NAME("players", text), NUMBER("count", count));
}

void bang_say_verdict(const games_teller *teller, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    SAY_NEXT(out, teller->book, rule_key(game),
             NUMBER("deputies", bang_game_role_count(game, BANG_DEPUTY)));
    int viewer = teller->viewer;
    if (viewer >= 0 && bang_game_role(game, viewer, viewer) == BANG_RENEGADE &&
        !bang_is_game_for_three(game) && !BANG_HAS(game->winners, viewer))
        SAY_NEXT(out, teller->book, "bang.verdict.renegade_must");
    else if (viewer >= 0 && BANG_HAS(game->winners & ~game->living, viewer))
        SAY_NEXT(out, teller->book, "bang.verdict.dead_share");
    write_seats(teller, "bang.verdict.winners", game->winners, out);
    write_seats(teller, "bang.verdict.survivors", game->living & ~game->winners, out);
}
