#include "games/bang/setup/write.h"

#include "games/bang/names/cards.h"
#include "games/bang/setup/decks.h"
#include "games/bang/setup/setup.h"

uint64_t bang_seed(const games_state *state)
{
    return ((const bang_game *)state)->origin.seed;
}

static void write_names(const bang_game *game, games_writer *out)
{
    for (int seat = 0; seat < game->base.players; seat++) {
        if (!bang_is_default_name(game->names[seat], seat)) {
            games_write_format(out, "name %d ", seat);
            games_write_quoted(out, game->names[seat]);
            games_write_char(out, '\n');
        }
    }
}

/* Writes nothing for no cards. Returns the place after the last. */
static int write_list(const bang_game *game, const char *before, int first, int count,
                      const char *after, games_writer *out)
{
    for (int i = 0; i < count; i++) {
        games_write(out, i == 0 ? before : ",");
        bang_write_face(game->origin.cards.cards[first + i], out);
    }
    games_write(out, count > 0 ? after : "");
    return first + count;
}

static void write_deck(const bang_game *game, games_writer *out)
{
    bool shuffled = game->origin.type == BANG_ORIGIN_SHUFFLED_DECK;
    if (shuffled && bang_is_usual_deck(&game->origin.cards, game->dodge_city))
        return;
    games_write(out, shuffled ? "deck shuffled" : "deck ordered");
    write_list(game, " ", 0, game->origin.cards.count, "", out);
    games_write_char(out, '\n');
}

static void write_fixed(const bang_game *game, games_writer *out)
{
    const bang_origin *origin = &game->origin;
    for (int seat = 0; seat < game->base.players; seat++) {
        if (!BANG_HAS(origin->fixed_roles | origin->fixed_characters, seat))
            continue;
        games_write_format(out, "deal %d", seat);
        if (BANG_HAS(origin->fixed_roles, seat))
            games_write_format(out, " role=%s", bang_role_names[game->seats[seat].role]);
        if (BANG_HAS(origin->fixed_characters, seat))
            games_write_format(out, " character=%s",
                               bang_character_name(game->seats[seat].character));
        games_write_char(out, '\n');
    }
}

static void write_position(const bang_game *game, games_writer *out)
{
    const bang_origin *origin = &game->origin;
    int next = 0;
    for (int seat = 0; seat < game->base.players; seat++) {
        const bang_seat *player = &game->seats[seat];
        games_write_format(out, "seat %d role=%s character=%s", seat, bang_role_names[player->role],
                           bang_character_name(player->character));
        if (origin->copies[seat] != BANG_NO_CHARACTER)
            games_write_format(out, " copies=%s", bang_character_name(origin->copies[seat]));
        if (origin->life[seat] != player->max_life)
            games_write_format(out, " life=%d", origin->life[seat]);
        next = write_list(game, " hand=", next, origin->hand_count[seat], "", out);
        next = write_list(game, " in_play=", next, origin->in_play_count[seat], "", out);
        games_write_char(out, '\n');
    }
    next = write_list(game, "draw ", next, origin->draw_count, "\n", out);
    write_list(game, "discard ", next, origin->cards.count - next, "\n", out);
    games_write_format(out, "turn %d %s\n", origin->turn, bang_step_names[origin->step]);
}

void bang_write_setup(const games_state *state, games_writer *out)
{
    const bang_game *game = (const bang_game *)state;
    write_names(game, out);
    write_fixed(game, out);
    if (game->origin.type == BANG_ORIGIN_POSITION)
        write_position(game, out);
    else if (game->origin.type != BANG_ORIGIN_ERASED)
        write_deck(game, out);
}
