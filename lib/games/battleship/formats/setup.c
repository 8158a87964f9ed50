#include "games/battleship/formats/setup.h"

#include "engine/start.h"
#include "games/battleship/formats/names.h"
#include "text/error.h"
#include "text/lines.h"
#include "text/name.h"

#include <string.h>

enum { PLAYERS, WIDTH, HEIGHT, FLEET, REPEATS, TOUCHING, AGAIN };

const games_option_rule bs_option_rules[] = {
    [PLAYERS] = {"players", GAMES_OPTION_INT, "2", .min = 1, .max = 2},
    [WIDTH] = {"width", GAMES_OPTION_INT, "10", .min = 1, .max = BS_MAX_SIDE},
    [HEIGHT] = {"height", GAMES_OPTION_INT, "10", .min = 1, .max = BS_MAX_SIDE},
    [FLEET] = {"fleet", GAMES_OPTION_LIST, "5;4;3;3;2", .min = 1, .max = BS_MAX_SIDE,
               .quirks =
                   &(const games_option_quirks){.if_no_items = GAMES_ERR_NO_SHIPS,
                                                .if_too_many_items = GAMES_ERR_TOO_MANY_SHIPS}},
    [REPEATS] = {"repeats", GAMES_OPTION_BOOL, .default_value = "false"},
    [TOUCHING] = {"touching", GAMES_OPTION_BOOL, .default_value = "true"},
    [AGAIN] = {"again", GAMES_OPTION_BOOL, .default_value = "false"},
};

_Static_assert((int)GAMES_MAX_LIST == (int)BS_MAX_SHIPS, "A fleet is a list");

bs_options bs_options_from(const games_setting *settings)
{
    bs_options options = {.players = settings[PLAYERS].number,
                          .width = settings[WIDTH].number,
                          .height = settings[HEIGHT].number,
                          .ship_count = settings[FLEET].number,
                          .repeats = settings[REPEATS].number,
                          .apart = !settings[TOUCHING].number,
                          .again = settings[AGAIN].number};
    for (int ship = 0; ship < options.ship_count; ship++)
        options.lengths[ship] = settings[FLEET].items[ship];
    return options;
}

void bs_settings(const games_state *state, games_setting *settings)
{
    const bs_game *game = (const bs_game *)state;
    settings[PLAYERS].number = state->players;
    settings[WIDTH].number = bs_game_width(game);
    settings[HEIGHT].number = bs_game_height(game);
    settings[FLEET].number = game->ship_count;
    memcpy(settings[FLEET].items, game->lengths, game->ship_count);
    settings[REPEATS].number = game->repeats;
    settings[TOUCHING].number = !game->grids[0].apart;
    settings[AGAIN].number = game->again;
}

static games_status refuse_line(games_span line, games_status status, games_error *error)
{
    if (status == GAMES_ERR_SYNTAX)
        return FAIL(error, status, "error.ship_line", EXCERPT("found", line));
    return FAIL(error, status, "error.ship_place", EXCERPT("found", line), REASON(status));
}

static games_status read_ship(bs_game *game, games_span line, games_error *error)
{
    games_span rest = line;
    if (!games_span_is(games_span_word(&rest), "ship"))
        return refuse_line(line, GAMES_ERR_SYNTAX, error);
    if (game->base.players == 2)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.ship_in_match");
    int ship = game->grids[0].ship_count;
    if (ship == game->ship_count)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.ships_extra", NUMBER("count", ship));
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

games_status bs_start(games_state *state, const games_start *with)
{
    const games_source *source = games_source_of(with);
    games_error *error = source->error;
    bs_game *game = (bs_game *)state;
    bs_options options = bs_options_from(source->settings);
    bs_game_init(game, &options);
    for (games_span line; games_lines_next(source->setup, &line);)
        TRY(read_ship(game, line, error));
    int given = game->grids[0].ship_count;
    if (given == 0)
        return games_report(error, options.players == 1 ? deal_fleet(game, &options, source->seed)
                                                        : bs_check_fleet(game));
    if (given < game->ship_count)
        return FAIL(error, GAMES_ERR_SYNTAX, "error.ships_missing",
                    NUMBER("count", game->ship_count), NUMBER("found", given));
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
