/* The printer, and the view as text. */
#include "battleship/text.h"

static void write_rule(const bs_grid *grid, games_writer *out)
{
    for (int x = -1; x < grid->width; x++)
        games_write(out, "+---");
    games_write(out, "+\n");
}

static void write_grid(const bs_grid *grid, bool show_ships, games_writer *out)
{
    static const char *const boxes[] = {[BS_MARK_UNKNOWN] = "   |",
                                        [BS_MARK_WATER] = "   |",
                                        [BS_MARK_SHIP] = " S |",
                                        [BS_MARK_MISS] = " M |",
                                        [BS_MARK_HIT] = " H |"};
    write_rule(grid, out);
    games_write(out, "|   |");
    for (int x = 0; x < grid->width; x++)
        games_write_format(out, " %c |", 'A' + x);
    games_write_char(out, '\n');
    write_rule(grid, out);
    for (int y = 0; y < grid->height; y++) {
        games_write_format(out, "|%2d |", y);
        for (int x = 0; x < grid->width; x++)
            games_write(out, boxes[bs_grid_mark(grid, (bs_coord){x, y}, show_ships)]);
        games_write_char(out, '\n');
        write_rule(grid, out);
    }
}

size_t bs_grid_text(const bs_grid *grid, bool show_ships, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (grid != NULL)
        write_grid(grid, show_ships, &out);
    return out.length;
}

size_t bs_game_grid_text(const bs_game *game, int viewer, int seat, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (bs_can_ask(game, viewer, seat))
        write_grid(&game->grids[seat], bs_sees_fleet(game, viewer, seat), &out);
    return out.length;
}

static void write_ship(const bs_game *game, int seat, int ship, games_writer *out)
{
    const char *name = game->grids[seat].names[ship];
    if (name[0] != '\0')
        games_write_safe(out, name);
    else
        games_write_format(out, "ship %d", ship);
    games_write_format(out, " (length %d)", game->lengths[ship]);
}

static void write_sinkings(const bs_game *game, int seat, games_writer *out)
{
    const bs_grid *grid = &game->grids[seat];
    for (int ship = 0; ship < game->ship_count; ship++) {
        int shot = bs_grid_sunk_by(grid, ship);
        if (shot == BS_AFLOAT)
            continue;
        games_write(out, "Sunk at ");
        bs_write_cell(bs_coord_of(grid->order[shot]), out);
        games_write(out, ": ");
        write_ship(game, seat, ship, out);
        games_write(out, ".\n");
    }
}

static void write_turn(const bs_game *game, games_writer *out)
{
    int seat = bs_game_to_move(game);
    if (bs_game_is_over(game)) {
        int winner = bs_game_winner(game);
        unsigned long long shots = game->shots[winner];
        games_write_format(out, "Seat %d wins in %llu shot%s.\n", winner, shots,
                           shots == 1 ? "" : "s");
    } else if (bs_is_placing(game)) {
        games_write_format(out, "Seat %d to place ", seat);
        write_ship(game, seat, bs_game_next_ship(game), out);
        games_write(out, ".\n");
    } else {
        games_write_format(out, "Seat %d to shoot.\n", seat);
    }
}

void bs_write_text(const games_state *state, int viewer, games_writer *out)
{
    const bs_game *game = (const bs_game *)state;
    for (int seat = 0; seat < state->players; seat++) {
        if (state->players == 2)
            games_write_format(out, "Fleet of seat %d:\n", seat);
        write_grid(&game->grids[seat], bs_sees_fleet(game, viewer, seat), out);
        write_sinkings(game, seat, out);
    }
    write_turn(game, out);
}
