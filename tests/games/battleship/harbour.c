#include "harbour.h"

#include <stdio.h>
#include <string.h>

bs_coord at(const char *name)
{
    bs_coord cell;
    assert_status(bs_coord_parse(name, &cell), GAMES_OK);
    return cell;
}

bs_position across(const char *first, int length)
{
    return (bs_position){length, at(first), BS_ACROSS};
}

bs_position down(const char *first, int length)
{
    return (bs_position){length, at(first), BS_DOWN};
}

bs_move shot_at(const char *name)
{
    return (bs_move){.verb = BS_SHOOT, .cell = at(name)};
}

bs_grid *empty_grid(int width, int height, bool touching)
{
    char spec[80];
    snprintf(spec, sizeof spec, "battleship(width=%d,height=%d,fleet=1,touching=%s)", width, height,
             touching ? "true" : "false");
    games_state *match = state_from_spec(spec, 0);
    bs_grid *grid = bs_grid_clone(bs_game_grid(bs_game_from_state(match), 0, 0), NULL);
    games_state_free(match);
    return grid;
}

bs_result shoot(bs_grid *grid, const char *name)
{
    bs_result shot;
    assert_status(bs_grid_shoot(grid, at(name), &shot), GAMES_OK);
    return shot;
}

const char *grid_summary(const bs_grid *grid)
{
    size_t size = bs_grid_text(grid, true, NULL, 0) + 1;
    char *text = scratch_memory(size);
    bs_grid_text(grid, true, text, size);
    bs_ship ship;
    bs_position where;
    for (int i = 0; bs_grid_ship(grid, i, &ship, &where) == GAMES_OK; i++)
        text = formatted("%s%s %d,%d %d %d/%d\n", text, ship.name, where.first.x, where.first.y,
                         where.orientation, ship.life, ship.length);
    return text;
}

void play_moves(games_state *state, const char *moves)
{
    while (*moves != '\0') {
        int length = (int)strcspn(moves, ",");
        play_move(state, formatted("%.*s", length, moves));
        moves += length + (moves[length] == ',');
    }
}

games_state *state_after(const char *spec, const char *moves)
{
    games_state *state = state_from_spec(spec, 0);
    play_moves(state, moves);
    return state;
}

const char *spec_of_equal_ships(const char *options, int count, int length)
{
    const char *fleet = formatted("%d", length);
    for (int ship = 1; ship < count; ship++)
        fleet = formatted("%s;%d", fleet, length);
    return formatted("battleship(%s,fleet=%s)", options, fleet);
}
