/* What a bs_game tells, and to whom. */
#include "games/battleship/game.h"

int bs_game_players(const bs_game *game)
{
    return game != NULL ? game->base.players : 0;
}

int bs_game_width(const bs_game *game)
{
    return game != NULL ? game->grids[0].width : 0;
}

int bs_game_height(const bs_game *game)
{
    return game != NULL ? game->grids[0].height : 0;
}

int bs_game_to_move(const bs_game *game)
{
    return game != NULL ? game->base.to_move : GAMES_NOBODY;
}

bool bs_game_is_over(const bs_game *game)
{
    return game != NULL && games_is_over(&game->base);
}

int bs_game_winner(const bs_game *game)
{
    if (!bs_game_is_over(game))
        return GAMES_NOBODY;
    return bs_grid_is_complete(&game->grids[bs_target_of(game, 0)]) ? 0 : 1;
}

int bs_game_next_ship(const bs_game *game)
{
    if (game == NULL || !bs_is_placing(game))
        return BS_NO_SHIP;
    return game->grids[game->base.to_move].ship_count;
}

size_t bs_game_shots_fired(const bs_game *game, int seat)
{
    return game != NULL && games_is_seat(&game->base, seat) ? (size_t)game->shots[seat] : 0;
}

size_t bs_game_shots_at(const bs_game *game, int seat, bs_report *out, size_t capacity)
{
    if (!bs_can_ask(game, GAMES_NOBODY, seat))
        return 0;
    const bs_grid *grid = &game->grids[seat];
    size_t count = 0;
    for (int index = 0; index < grid->shot_count; index++) {
        bs_report report = {.cell = bs_coord_of(grid->order[index])};
        report.result = bs_grid_answer(grid, index, &report.ship);
        LIST_ADD(out, capacity, count, report);
    }
    return count;
}

int bs_game_ship_count(const bs_game *game)
{
    return game != NULL ? game->ship_count : 0;
}

games_status bs_game_ship(const bs_game *game, int viewer, int seat, int index, bs_ship *ship)
{
    if (!bs_can_ask(game, viewer, seat) || index < 0 || index >= game->ship_count || ship == NULL)
        return GAMES_ERR_ARGUMENT;
    const bs_grid *grid = &game->grids[seat];
    bool life_is_known =
        bs_sees_fleet(game, viewer, seat) || bs_grid_sunk_by(grid, index) != BS_AFLOAT;
    if (index < grid->ship_count && life_is_known)
        return bs_grid_ship(grid, index, ship, NULL);
    return bs_ship_init(ship, grid->names[index], game->lengths[index]);
}

bs_mark bs_game_cell(const bs_game *game, int viewer, int seat, bs_coord cell)
{
    if (!bs_can_ask(game, viewer, seat))
        return BS_MARK_UNKNOWN;
    return bs_grid_mark(&game->grids[seat], cell, bs_sees_fleet(game, viewer, seat));
}

const bs_grid *bs_game_grid(const bs_game *game, int viewer, int seat)
{
    bool shown = bs_can_ask(game, viewer, seat) && bs_sees_fleet(game, viewer, seat);
    return shown ? &game->grids[seat] : NULL;
}
