/* A game's spec and its `ship` lines, read and written. */
#include "battleship/text.h"

#include "core/error.h"
#include "core/lines.h"
#include "core/name.h"
#include "core/spec.h"

static games_status read_fleet(const games_spec *spec, bs_options *options, games_error *error)
{
    games_span rest;
    if (!games_spec_value(spec, "fleet", &rest))
        return GAMES_OK;
    if (rest.length == 0)
        return games_report(error, GAMES_ERR_NO_SHIPS);
    options->ship_count = 0;
    for (bool more = true; more;) {
        games_span item;
        uint64_t length;
        more = games_span_split(&rest, ';', &item);
        if (!games_span_number(games_span_trim(item), BS_MAX_SIDE, &length) || length == 0)
            return games_fail(error, GAMES_ERR_OPTION_VALUE,
                              "'fleet' takes lengths from 1 to %d, as in 5;4;3, not '%.*s'",
                              BS_MAX_SIDE, SPAN_SHOWN(item));
        if (options->ship_count == BS_MAX_SHIPS)
            return games_report(error, GAMES_ERR_TOO_MANY_SHIPS);
        options->lengths[options->ship_count++] = (int)length;
    }
    return GAMES_OK;
}

static games_status read_options(const games_spec *spec, bs_options *options, games_error *error)
{
    static const char *const keys[] = {"players", "width", "height", "fleet", "repeats"};
    TRY(games_spec_allow(spec, keys, COUNT_OF(keys), error));
    TRY(games_spec_int(spec, "players", 1, 2, &options->players, error));
    TRY(games_spec_int(spec, "width", 1, BS_MAX_SIDE, &options->width, error));
    TRY(games_spec_int(spec, "height", 1, BS_MAX_SIDE, &options->height, error));
    TRY(games_spec_bool(spec, "repeats", &options->repeats, error));
    return read_fleet(spec, options, error);
}

void bs_write_spec(const games_state *state, games_writer *out)
{
    const bs_game *game = (const bs_game *)state;
    games_write_format(out, "battleship(players=%d,width=%d,height=%d,fleet=", state->players,
                       bs_game_width(game), bs_game_height(game));
    for (int ship = 0; ship < game->ship_count; ship++)
        games_write_format(out, "%s%d", ship > 0 ? ";" : "", game->lengths[ship]);
    games_write_format(out, ",repeats=%s)", game->repeats ? "true" : "false");
}

static games_status refuse_line(games_span line, games_status status, games_error *error)
{
    if (status == GAMES_ERR_SYNTAX)
        return games_fail(error, status,
                          "Expected 'moves', or a ship such as: ship A0 h \"Name\"; found '%.*s'",
                          SPAN_SHOWN(line));
    return games_fail(error, status, "Cannot put '%.*s': %s", SPAN_SHOWN(line),
                      games_status_message(status));
}

static games_status read_ship(bs_game *game, games_span line, games_error *error)
{
    games_span rest = line;
    if (!games_span_is(games_span_word(&rest), "ship"))
        return refuse_line(line, GAMES_ERR_SYNTAX, error);
    if (game->base.players == 2)
        return games_fail(error, GAMES_ERR_SYNTAX,
                          "'ship' lines need players=1; in a match, ships are placed by moves");
    int ship = game->grids[0].ship_count;
    if (ship == game->ship_count)
        return games_fail(error, GAMES_ERR_SYNTAX, "More 'ship' lines than the fleet's %d", ship);
    bs_position position = {.length = game->lengths[ship]};
    games_name name = "";
    games_status status = bs_read_placement(&rest, &position.first, &position.orientation);
    if (status == GAMES_OK && rest.length > 0)
        TRY(games_name_read(name, &rest, error));
    if (status == GAMES_OK)
        status = rest.length > 0 ? GAMES_ERR_SYNTAX : bs_game_put(game, name, position);
    return status == GAMES_OK ? status : refuse_line(line, status, error);
}

static games_status deal_fleet(bs_game *game, const bs_options *options, uint64_t seed)
{
    bs_grid dealt = game->grids[0];
    TRY(bs_grid_put_random(&dealt, options->lengths, (size_t)options->ship_count, seed));
    for (int ship = 0; ship < dealt.ship_count; ship++)
        bs_grid_add(&game->grids[0], dealt.ships[ship]);
    return GAMES_OK;
}

games_status bs_start(games_state *state, const games_source *source, games_events *events,
                      games_error *error)
{
    (void)events;
    bs_game *game = (bs_game *)state;
    bs_options options = bs_default_options();
    TRY(read_options(source->spec, &options, error));
    bs_game_init(game, &options);
    for (games_span line; games_lines_next(source->setup, &line);)
        TRY(read_ship(game, line, error));
    int given = game->grids[0].ship_count;
    if (given == 0)
        return games_report(error, options.players == 1
                                       ? deal_fleet(game, &options, source->seed)
                                       : bs_check_fleet(game, (bs_berth[BS_MAX_SHIPS]){0}));
    if (given < game->ship_count)
        return games_fail(error, GAMES_ERR_SYNTAX,
                          "The fleet has %d ships, and the 'ship' lines give only %d",
                          game->ship_count, given);
    return GAMES_OK;
}

void bs_write_setup(const games_state *state, games_writer *out)
{
    const bs_grid *grid = &((const bs_game *)state)->grids[0];
    for (int ship = 0; ship < grid->ship_count && state->players == 1; ship++) {
        bs_position position = bs_position_of(grid->ships[ship]);
        games_write(out, "ship ");
        bs_write_placement(position.first, position.orientation, out);
        if (grid->names[ship][0] != '\0') {
            games_write_char(out, ' ');
            games_write_quoted(out, grid->names[ship]);
        }
        games_write_char(out, '\n');
    }
}
