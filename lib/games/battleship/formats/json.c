#include "games/battleship/formats/json.h"

#include "games/battleship/formats/names.h"
#include "json/write.h"

const char *const bs_event_names[] = {[BS_EVENT_MOVE] = "move",
                                      [BS_EVENT_MISS] = "miss",
                                      [BS_EVENT_HIT] = "hit",
                                      [BS_EVENT_SUNK] = "sunk",
                                      [BS_EVENT_WIN] = "win"};

const char *const bs_result_names[] = {[BS_MISSED] = "miss", [BS_HIT] = "hit", [BS_SUNK] = "sunk"};

/* All null for the cell (-1, -1). */
static void write_cell_fields(bs_coord cell, games_writer *out)
{
    if (bs_is_within(cell, BS_MAX_SIDE, BS_MAX_SIDE)) {
        games_json_plain(out, "cell");
        bs_write_cell(cell, out);
        games_json_end_plain(out);
    } else {
        games_json_null(out, "cell");
    }
    games_json_index(out, "x", cell.x);
    games_json_index(out, "y", cell.y);
}

static void write_rows(const bs_grid *grid, bool visible, games_writer *out)
{
    static const char letters[] = {[BS_MARK_UNKNOWN] = '?',
                                   [BS_MARK_WATER] = '.',
                                   [BS_MARK_SHIP] = 'S',
                                   [BS_MARK_MISS] = 'M',
                                   [BS_MARK_HIT] = 'H'};
    games_json_array(out, "rows");
    for (int y = 0; y < grid->height; y++) {
        char row[BS_MAX_SIDE + 1] = "";
        for (int x = 0; x < grid->width; x++)
            row[x] = letters[bs_grid_mark(grid, (bs_coord){x, y}, visible)];
        games_json_string(out, NULL, row);
    }
    games_json_end_array(out);
}

static void write_shots(const bs_grid *grid, games_writer *out)
{
    games_json_array(out, "shots");
    for (int shot = 0; shot < grid->shot_count; shot++) {
        int sunk;
        games_json_object(out, NULL);
        write_cell_fields(bs_coord_of(grid->order[shot]), out);
        games_json_string(out, "result", bs_result_names[bs_grid_answer(grid, shot, &sunk)]);
        games_json_index(out, "ship", sunk);
        games_json_end_object(out);
    }
    games_json_end_array(out);
}

static void write_ship(const bs_game *game, int viewer, int seat, int index, games_writer *out)
{
    bs_ship ship;
    bs_position position;
    bs_game_ship(game, viewer, seat, index, &ship);
    const bs_grid *seen = bs_game_grid(game, viewer, seat);
    games_json_object(out, NULL);
    games_json_string(out, "name", ship.name[0] != '\0' ? ship.name : NULL);
    games_json_int(out, "length", ship.length);
    games_json_bool(out, "placed", index < game->grids[seat].ship_count);
    games_json_bool(out, "sunk", bs_ship_is_sunk(&ship));
    games_json_index(out, "sunk_by", bs_grid_sunk_by(&game->grids[seat], index));
    games_json_index(out, "life", seen != NULL || bs_ship_is_sunk(&ship) ? ship.life : -1);
    if (bs_grid_ship(seen, index, NULL, &position) == GAMES_OK) {
        games_json_object(out, "position");
        write_cell_fields(position.first, out);
        games_json_string(out, "orientation", bs_orientation_name(position.orientation));
        games_json_end_object(out);
    } else {
        games_json_null(out, "position");
    }
    games_json_end_object(out);
}

static void write_grid(const bs_game *game, int viewer, int seat, games_writer *out)
{
    bool visible = bs_sees_fleet(game, viewer, seat);
    games_json_object(out, NULL);
    games_json_int(out, "seat", seat);
    games_json_int(out, "attacker", bs_target_of(game, seat));
    games_json_bool(out, "visible", visible);
    write_rows(&game->grids[seat], visible, out);
    games_json_array(out, "ships");
    for (int ship = 0; ship < game->ship_count; ship++)
        write_ship(game, viewer, seat, ship, out);
    games_json_end_array(out);
    write_shots(&game->grids[seat], out);
    games_json_end_object(out);
}

void bs_write_json(const games_state *state, int viewer, games_view *view)
{
    games_writer *out = view->json;
    if (out == NULL)
        return;
    const bs_game *game = (const bs_game *)state;
    games_json_int(out, "players", state->players);
    games_json_int(out, "width", bs_game_width(game));
    games_json_int(out, "height", bs_game_height(game));
    games_json_bool(out, "repeats", game->repeats);
    if (game->grids[0].apart)
        games_json_bool(out, "touching", false);
    if (game->again)
        games_json_bool(out, "again", true);
    games_json_string(out, "phase",
                      games_is_over(state)  ? "over"
                      : bs_is_placing(game) ? "placing"
                                            : "shooting");
    games_json_index(out, "next_ship", bs_game_next_ship(game));
    games_json_array(out, "shots_fired");
    for (int seat = 0; seat < state->players; seat++)
        games_json_int(out, NULL, (long long)game->shots[seat]);
    games_json_end_array(out);
    games_json_array(out, "grids");
    for (int seat = 0; seat < state->players; seat++)
        write_grid(game, viewer, seat, out);
    games_json_end_array(out);
}

void bs_write_event_json(const games_event *event, games_writer *out)
{
    static const char *const verbs[] = {
        [BS_SHOOT] = "shoot", [BS_PLACE] = "place", [BS_CLEAR] = "clear"};
    bs_move move = bs_event_move(event);
    if (event->type == BS_EVENT_MOVE)
        games_json_string(out, "verb", verbs[move.verb]);
    if (move.verb != BS_CLEAR)
        write_cell_fields(move.cell, out);
    if (move.verb == BS_PLACE)
        games_json_string(out, "orientation",
                          event->value != GAMES_HIDDEN ? bs_orientation_name(move.orientation)
                                                       : NULL);
    if (event->detail != BS_NO_SHIP)
        games_json_int(out, "ship", event->detail);
}
