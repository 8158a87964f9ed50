#include "games/battleship/game.h"

#include "games/battleship/layout/layout.h"
#include "text/name.h"

#include <string.h>

static const games_name standard_names[] = {"Carrier", "Battleship", "Cruiser", "Submarine",
                                            "Destroyer"};

bs_options bs_default_options(void)
{
    return (bs_options){
        .players = 2, .width = 10, .height = 10, .lengths = {5, 4, 3, 3, 2}, .ship_count = 5};
}

static bool has_standard_fleet(const bs_options *options)
{
    bs_options standard = bs_default_options();
    return options->ship_count == standard.ship_count &&
           memcmp(options->lengths, standard.lengths, COUNT_OF(standard_names) * sizeof(int)) == 0;
}

void bs_game_init(bs_game *game, const bs_options *options)
{
    game->base.rules = &bs_rules;
    game->base.players = options->players;
    game->repeats = options->repeats;
    game->again = options->again;
    game->ship_count = (uint8_t)options->ship_count;
    for (int ship = 0; ship < options->ship_count; ship++)
        game->lengths[ship] = (uint8_t)options->lengths[ship];
    for (int seat = 0; seat < options->players; seat++) {
        bs_grid_init(&game->grids[seat], options->width, options->height);
        game->grids[seat].apart = options->apart;
        if (has_standard_fleet(options))
            memcpy(game->grids[seat].names, standard_names, sizeof standard_names);
    }
}

games_status bs_game_put(bs_game *game, const char *name, bs_position position)
{
    bs_grid *grid = &game->grids[0];
    return bs_grid_put(grid, name[0] != '\0' ? name : grid->names[grid->ship_count], position);
}

int bs_ships_to_place(const bs_game *game, const bs_grid *grid, bs_placement *ships)
{
    int count = game->ship_count - grid->ship_count;
    for (int i = 0; i < count; i++)
        ships[i] = bs_placement_at(0, game->lengths[grid->ship_count + i], BS_ACROSS);
    return count;
}

games_status bs_check_fleet(const bs_game *game)
{
    bs_placement ships[BS_MAX_SHIPS] = {0};
    for (int ship = 0; ship < game->ship_count; ship++)
        ships[ship].length = game->lengths[ship];
    const bs_grid *grid = &game->grids[0];
    bs_cells room = {{0}};
    for (int y = 0; y < grid->height; y++)
        room.rows[y] = bs_low_bits(grid->width);
    games_rng rng = games_rng_seed(0, GAMES_RNG_DEAL);
    int steps = BS_SEARCH_STEPS;
    return bs_search_layout(&room, grid->apart, ships, game->ship_count, &rng, &steps);
}
