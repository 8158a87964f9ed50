#include "games/battleship/formats/names.h"

static const char *const orientation_names[] = {[BS_ACROSS] = "h", [BS_DOWN] = "v"};

const char *bs_orientation_name(bs_orientation orientation)
{
    return orientation_names[orientation];
}

size_t bs_coord_text(bs_coord cell, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_write_format(&out, "(%d, %d)", cell.x, cell.y);
    return out.length;
}

void bs_write_cell(bs_coord cell, games_writer *out)
{
    games_write_char(out, (char)('A' + cell.x));
    games_write_number(out, cell.y);
}

size_t bs_coord_name(bs_coord cell, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (bs_is_within(cell, BS_MAX_SIDE, BS_MAX_SIDE))
        bs_write_cell(cell, &out);
    return out.length;
}

/* Takes a letter and a number off `rest`. */
static games_status read_cell(games_span *rest, bs_coord *cell)
{
    games_span text = games_span_trim(*rest);
    int x = text.length > 0 ? games_upper(text.text[0]) - 'A' : -1;
    if (x < 0 || x >= BS_MAX_SIDE)
        return GAMES_ERR_SYNTAX;
    text = games_span_trim(games_span_skip(text, 1));
    games_span digits = {text.text, 0};
    while (digits.length < text.length && text.text[digits.length] >= '0' &&
           text.text[digits.length] <= '9')
        digits.length++;
    uint64_t y;
    if (!games_span_number(digits, BS_MAX_SIDE - 1, &y))
        return digits.length > 0 ? GAMES_ERR_OFF_BOARD : GAMES_ERR_SYNTAX;
    *rest = games_span_skip(text, digits.length);
    *cell = (bs_coord){x, (int)y};
    return GAMES_OK;
}

games_status bs_coord_parse(const char *name, bs_coord *cell)
{
    if (name == NULL || cell == NULL)
        return GAMES_ERR_ARGUMENT;
    games_span rest = games_span_of(name);
    bs_coord read;
    TRY(read_cell(&rest, &read));
    if (rest.length > 0)
        return GAMES_ERR_SYNTAX;
    *cell = read;
    return GAMES_OK;
}

void bs_write_placement(bs_coord first, bs_orientation orientation, games_writer *out)
{
    bs_write_cell(first, out);
    games_write_char(out, ' ');
    games_write(out, bs_orientation_name(orientation));
}

games_status bs_read_placement(games_span *rest, bs_coord *first, bs_orientation *orientation)
{
    TRY(read_cell(rest, first));
    int found =
        games_span_find(games_span_word(rest), orientation_names, COUNT_OF(orientation_names));
    if (found < 0)
        return GAMES_ERR_SYNTAX;
    *orientation = (bs_orientation)found;
    return GAMES_OK;
}

void bs_write_action(games_action action, games_writer *out)
{
    bs_move move;
    if (bs_move_from_action(action, &move) != GAMES_OK)
        return;
    if (move.verb == BS_SHOOT) {
        bs_write_cell(move.cell, out);
    } else if (move.verb == BS_PLACE) {
        games_write(out, "place ");
        bs_write_placement(move.cell, move.orientation, out);
    } else {
        games_write(out, "clear");
    }
}

static games_status read_move(games_span *rest, bs_move *move)
{
    games_span after_verb = *rest;
    games_span verb = games_span_word(&after_verb);
    move->verb = games_span_is(verb, "place")   ? BS_PLACE
                 : games_span_is(verb, "clear") ? BS_CLEAR
                                                : BS_SHOOT;
    if (move->verb == BS_SHOOT)
        return read_cell(rest, &move->cell);
    *rest = after_verb;
    return move->verb == BS_PLACE ? bs_read_placement(rest, &move->cell, &move->orientation)
                                  : GAMES_OK;
}

games_status bs_parse_action(const games_span *name, games_action *action)
{
    games_span rest = *name;
    bs_move move = {0};
    games_status status = read_move(&rest, &move);
    if (status == GAMES_ERR_OFF_BOARD)
        return status;
    if (status != GAMES_OK || rest.length > 0)
        return GAMES_ERR_NOT_A_MOVE;
    *action = bs_move_to_action(move);
    return GAMES_OK;
}
