/* The view as lines of English. */
#include "bang/text.h"

#include <string.h>

enum { COLUMNS = 80 };

/* A line of cards, which goes on below when it is full. Nothing for no cards. */
static void write_cards(const char *label, const bang_card *cards, size_t count, games_writer *out)
{
    if (count == 0)
        return;
    size_t line_start = out->length;
    games_write(out, label);
    for (size_t i = 0; i < count; i++) {
        char name[BANG_MAX_CARD_NAME];
        size_t length = bang_card_name(cards[i], name, sizeof name);
        if (out->length - line_start + 1 + length > COLUMNS) {
            games_write_char(out, '\n');
            line_start = out->length;
            games_write(out, "   ");
        }
        games_write_format(out, " %s", name);
    }
    games_write_char(out, '\n');
}

/* Escapes can make a name longer than a line; it is then cut, between two characters. */
static void write_name(const char *name, games_writer *out)
{
    char safe[GAMES_MAX_NAME + 2];
    games_writer safe_out = games_writer_on(safe, sizeof safe);
    games_write_safe(&safe_out, name);
    size_t length = strlen(safe);
    bool cut = length > GAMES_MAX_NAME;
    if (cut)
        for (length = GAMES_MAX_NAME; (safe[length] & 0xc0) == 0x80;)
            length--;
    games_write_bytes(out, safe, length);
    games_write(out, cut ? "...\n" : "\n");
}

static void write_seat(const bang_game *game, int viewer, int seat, games_writer *out)
{
    bang_role role = bang_game_role(game, viewer, seat);
    games_write_format(out, "Seat %d: ", seat);
    write_name(game->names[seat], out);
    games_write_format(out, "  %s, %s, ",
                       bang_character_title(bang_game_character(game, seat), "en"),
                       role != BANG_NO_ROLE ? bang_role_title(role, "en") : "role hidden");
    if (!bang_is_alive(game, seat)) {
        games_write(out, "dead\n");
        return;
    }
    games_write_format(out, "life %d/%d, %d in hand, range %d", bang_game_life(game, seat),
                       bang_game_max_life(game, seat), game->seats[seat].hand.count,
                       bang_game_range(game, seat));
    int distance = bang_game_distance(game, viewer, seat);
    if (distance > 0)
        games_write_format(out, ", distance %d", distance);
    games_write_char(out, '\n');
    bang_card cards[BANG_MAX_CARDS];
    write_cards("  In play:", cards, bang_game_in_play(game, seat, cards, BANG_MAX_CARDS), out);
    write_cards(bang_sees_hand(game, viewer, seat) ? "  Hand:" : "  Known to hold:", cards,
                bang_game_hand(game, viewer, seat, cards, BANG_MAX_CARDS), out);
}

static void write_piles(const bang_game *game, int viewer, games_writer *out)
{
    bang_card cards[BANG_MAX_CARDS];
    games_write_format(out, "Draw pile: %d. Discard pile: %d.\n", game->draw_pile.count,
                       game->discard_pile.count);
    write_cards("  Next to be drawn:", cards,
                bang_game_draw_pile(game, viewer, cards, BANG_MAX_CARDS), out);
    size_t discards = bang_game_discard_pile(game, cards, BANG_MAX_CARDS);
    if (discards > 0)
        write_cards("  Last discard:", &cards[discards - 1], 1, out);
    write_cards("Offered:", cards, bang_game_offered(game, viewer, cards, BANG_MAX_CARDS), out);
}

static void write_question(bang_question question, games_writer *out)
{
    static const char *const demands[] = {
        [BANG_ASK_PLAY] = "play a card or end the turn",
        [BANG_ASK_SHOT] = "answer with a Missed! or pass",
        [BANG_ASK_INDIANS] = "answer with a BANG! or pass",
        [BANG_ASK_DUEL] = "answer with a BANG! or pass",
        [BANG_ASK_DISCARD] = "discard to end the turn",
        [BANG_ASK_HEAL] = "discard to heal",
        [BANG_ASK_SURVIVE] = "discard to stay alive",
        [BANG_ASK_STORE] = "pick a card",
        [BANG_ASK_FLIP] = "pick the flip that counts",
        [BANG_ASK_RETURN] = "return one of three cards",
        [BANG_ASK_DRAW_HAND] = "draw from the deck or from a hand",
        [BANG_ASK_DRAW_DISCARD] = "draw from the deck or the discard pile",
    };
    if (question.cause != BANG_NO_CARD) {
        games_write(out, bang_kind_title(question.cause, "en"));
        if (question.other != GAMES_NOBODY)
            games_write_format(out, " from seat %d", question.other);
        games_write(out, ": ");
    }
    games_write_format(out, "Seat %d must %s", question.seat, demands[question.type]);
    if (question.count > 0)
        games_write_format(out, " (%d needed)", question.count);
    games_write(out, ".\n");
}

static void write_winners(const bang_game *game, games_writer *out)
{
    games_write(out, game->winners != 0 ? "Game over. Won by" : "Game over. Nobody wins");
    const char *separator = " ";
    for (int seat = 0; seat < game->base.players; seat++) {
        if (bang_set_has(game->winners, seat)) {
            games_write_format(out, "%sseat %d", separator, seat);
            separator = ", ";
        }
    }
    games_write(out, ".\n");
}

void bang_write_text(const games_state *state, int viewer, games_writer *out)
{
    const bang_game *game = (const bang_game *)state;
    for (int seat = 0; seat < state->players; seat++)
        write_seat(game, viewer, seat, out);
    write_piles(game, viewer, out);
    if (games_is_over(state)) {
        write_winners(game, out);
    } else {
        games_write_format(out, "Turn of seat %d. BANG! cards played: %d.\n", game->turn,
                           game->bangs_played);
        write_question(bang_game_question(game), out);
    }
}
