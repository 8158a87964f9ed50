#include "games/battleship/formats/text.h"

#include "games/battleship/game.h"

enum { BOX = 4 }; /* The width of a cell, with its right side. */

static void write_rule(const bs_grid *grid, games_writer *out)
{
    for (int x = -1; x < grid->width; x++)
        games_write_bytes(out, "+---", BOX);
    games_write(out, "+\n");
}

void bs_write_grid(const bs_grid *grid, bool show_ships, games_writer *out)
{
    static const char *const boxes[] = {[BS_MARK_UNKNOWN] = "   |",
                                        [BS_MARK_WATER] = "   |",
                                        [BS_MARK_SHIP] = " S |",
                                        [BS_MARK_MISS] = " M |",
                                        [BS_MARK_HIT] = " H |"};
    write_rule(grid, out);
    games_write(out, "|   |");
    for (int x = 0; x < grid->width; x++)
        games_write_bytes(out, (char[]){' ', (char)('A' + x), ' ', '|'}, BOX);
    games_write_char(out, '\n');
    write_rule(grid, out);
    for (int y = 0; y < grid->height; y++) {
        games_write_format(out, "|%2d |", y);
        for (int x = 0; x < grid->width; x++)
            games_write_bytes(out, boxes[bs_grid_mark(grid, (bs_coord){x, y}, show_ships)], BOX);
        games_write_char(out, '\n');
        write_rule(grid, out);
    }
}

size_t bs_grid_text(const bs_grid *grid, bool show_ships, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (grid != NULL)
        bs_write_grid(grid, show_ships, &out);
    return out.length;
}

size_t bs_game_grid_text(const bs_game *game, int viewer, int seat, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (bs_can_ask(game, viewer, seat))
        bs_write_grid(&game->grids[seat], bs_sees_fleet(game, viewer, seat), &out);
    return out.length;
}
