/* The table as lines of text. */
#include "games/bang/words/words.h"

#include <string.h>

enum { COLUMNS = 80 };

/* A line of cards, which goes on below when it is full. Nothing for no cards. */
static void write_cards(const games_teller *teller, const char *key, const bang_card *cards,
                        size_t count, games_writer *out)
{
    if (count == 0)
        return;
    size_t line_start = out->length;
    SAY(out, teller->book, key);
    for (size_t i = 0; i < count; i++) {
        bang_title title = bang_title_of(teller, cards[i]);
        if (out->length - line_start + strlen(" ,") + strlen(title.text) > COLUMNS) {
            games_write_char(out, '\n');
            line_start = out->length;
            games_write(out, "   ");
        }
        games_write_char(out, ' ');
        games_write(out, title.text);
        games_write_char(out, i + 1 < count ? ',' : '\n');
    }
}

static void write_seat(const games_teller *teller, int seat, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    int viewer = teller->viewer;
    bang_role role = bang_game_role(game, viewer, seat);
    int distance = bang_game_distance(game, viewer, seat);
    SAY_LINE(out, teller->book, "bang.table.seat", NUMBER("seat", seat),
             NAME("name", teller->names[seat]));
    SAY(out, teller->book, bang_is_alive(game, seat) ? "bang.table.alive" : "bang.table.dead",
        bang_character_slot(teller, "character", bang_game_character(game, seat)),
        role != BANG_NO_ROLE ? bang_role_slot(teller, "role", role)
                             : WORDS("role", games_words(teller->book, "bang.table.role_hidden")),
        NUMBER("life", bang_game_life(game, seat)), NUMBER("max", bang_game_max_life(game, seat)),
        NUMBER("count", bang_game_hand_count(game, seat)),
        NUMBER("range", bang_game_range(game, seat)));
    if (distance > 0)
        SAY(out, teller->book, "bang.table.distance", NUMBER("distance", distance));
    games_write_char(out, '\n');
    if (bang_game_copies(game, seat) != BANG_NO_CHARACTER)
        SAY_LINE(out, teller->book, "bang.table.copies",
                 bang_character_slot(teller, "character", bang_game_copies(game, seat)));
    bang_card cards[BANG_MAX_CARDS];
    write_cards(teller, "bang.table.in_play", cards,
                bang_game_in_play(game, seat, cards, BANG_MAX_CARDS), out);
    write_cards(teller, "bang.table.fresh", cards,
                bang_game_fresh(game, seat, cards, BANG_MAX_CARDS), out);
    write_cards(teller, bang_sees_hand(game, viewer, seat) ? "bang.table.hand" : "bang.table.known",
                cards, bang_game_hand(game, viewer, seat, cards, BANG_MAX_CARDS), out);
}

void bang_say_overview(const games_teller *teller, games_writer *out)
{
    const bang_game *game = bang_told(teller);
    for (int seat = 0; seat < game->base.players; seat++)
        write_seat(teller, seat, out);
    bang_card cards[BANG_MAX_CARDS];
    size_t discards = bang_game_discard_pile(game, cards, BANG_MAX_CARDS);
    bang_card last = discards > 0 ? cards[discards - 1] : (bang_card){0};
    SAY_LINE(out, teller->book, "bang.table.piles", NUMBER("draw", bang_game_draw_count(game)),
             NUMBER("discard", discards));
    write_cards(teller, "bang.table.next", cards,
                bang_game_draw_pile(game, teller->viewer, cards, BANG_MAX_CARDS), out);
    write_cards(teller, "bang.table.last_discard", &last, discards > 0, out);
    write_cards(teller, "bang.table.offered", cards,
                bang_game_offered(game, teller->viewer, cards, BANG_MAX_CARDS), out);
    if (!bang_game_is_over(game))
        SAY_LINE(out, teller->book, "bang.table.turn", NUMBER("seat", game->turn),
                 NUMBER("count", game->bangs_played));
}
