#include "games/battleship/learn/notes.h"

void bs_plan(const games_state *state, games_plan *plan)
{
    const bs_game *game = (const bs_game *)state;
    int width = game->grids[0].width;
    int height = game->grids[0].height;
    bool is_match = state->players == 2;
    int longest = 0;
    for (int ship = 0; ship < game->ship_count; ship++)
        longest = game->lengths[ship] > longest ? game->lengths[ship] : longest;
    games_plan_add(plan, HITS, "hits", height, width, 1);
    games_plan_add(plan, MISSES, "misses", height, width, 1);
    if (is_match) {
        games_plan_add(plan, FLEET, "own_fleet", height, width, 1);
        games_plan_add(plan, SHOTS_RECEIVED, "shots_received", height, width, 1);
    }
    games_plan_add(plan, SINKINGS, "sinkings", height, width, longest);
    games_plan_add(plan, HIT_STAGES, "hit_stages", height, width, game->ship_count);
    games_plan_add(plan, AFLOAT, "afloat", 0, game->ship_count, 1);
    if (is_match) {
        games_plan_add(plan, OWN_AFLOAT, "own_afloat", 0, game->ship_count, 1);
        games_plan_add(plan, TO_PLACE, "to_place", 0, game->ship_count, 1);
        games_plan_add(plan, MY_TURN, "my_turn", 0, 1, 1);
    }
    size_t area = bs_grid_area(&game->grids[0]);
    plan->index_count = is_match ? 3 * area + 1 : area;
    size_t bits = plan->parts[SINKINGS].offset;
    plan->marks[BYTES] = (uint16_t)((bits + 63) / 64 * 8);
    plan->marks[WOUNDS] = (uint16_t)(plan->marks[BYTES] + plan->size - bits);
    plan->marks[SUNK] = (uint16_t)(plan->marks[WOUNDS] + game->ship_count);
    plan->marks[UNSHOT] = plan->marks[SUNK] + 1;
    plan->marks[SEAT_SIZE] = (uint16_t)(plan->marks[UNSHOT] + GAMES_BIT_BYTES(area));
    plan->marks[ROWS_PER_PLACE] = (uint16_t)((WHOLE_ROW + width - 1) / width);
    plan->notes_size = (size_t)state->players * plan->marks[SEAT_SIZE];
    plan->is_dealt = !is_match;
}

enum { MAX_BYTES = 2 * BS_MAX_CELLS + 3 * BS_MAX_SHIPS + 1 };
_Static_assert(2 * (GAMES_BIT_BYTES(4 * BS_MAX_CELLS) + MAX_BYTES + BS_MAX_SHIPS + 1 +
                    GAMES_BIT_BYTES(BS_MAX_CELLS)) <=
                       GAMES_MAX_NOTES &&
                   4 * BS_MAX_CELLS + MAX_BYTES <= GAMES_MAX_OBSERVATION &&
                   3 * BS_MAX_CELLS + 1 <= GAMES_MAX_INDEXES,
               "The largest grid fits");

void bs_note_hit(const games_row *row, int seat, unsigned cell)
{
    const bs_game *game = (const bs_game *)row->state;
    int owner = bs_target_of(game, seat);
    int ship = bs_grid_ship_at(&game->grids[owner], bs_coord_of(cell));
    unsigned place = place_of(row->plan, cell);
    uint8_t *sunk = notes_of(row, seat, SUNK);
    bytes_of(row, seat, HIT_STAGES)[place] = *sunk + 1;
    if (++notes_of(row, seat, WOUNDS)[ship] < game->lengths[ship])
        return;
    ++*sunk;
    bytes_of(row, seat, SINKINGS)[place] = game->lengths[ship];
    bytes_of(row, seat, AFLOAT)[ship] = 0;
    if (owner != seat)
        bytes_of(row, owner, OWN_AFLOAT)[ship] = 0;
}

void bs_note_ship(const games_row *row, int seat, int ship)
{
    bs_placement placement = ((const bs_game *)row->state)->grids[seat].ships[ship];
    for (int i = 0; i < placement.length; i++)
        add_to_plane(row, seat, FLEET, place_of(row->plan, bs_placement_cell(placement, i)));
    bytes_of(row, seat, TO_PLACE)[ship] = 0;
}

void bs_take_notes(const games_row *row)
{
    const bs_game *game = (const bs_game *)row->state;
    unsigned area = area_of(row->plan);
    memset(row->notes, 0, row->plan->notes_size);
    for (int seat = 0; seat < game->base.players; seat++) {
        memset(bytes_of(row, seat, AFLOAT), 1, row->plan->size - row->plan->parts[AFLOAT].offset);
        memset(notes_of(row, seat, UNSHOT), 0xff, area / 8);
        notes_of(row, seat, UNSHOT)[area / 8] = (uint8_t)bs_low_bits((int)(area % 8));
    }
    for (int seat = 0; seat < game->base.players; seat++) {
        const bs_grid *target = &game->grids[bs_target_of(game, seat)];
        for (int shot = 0; shot < target->shot_count; shot++)
            note_shot(row, seat, target->order[shot]);
        for (int ship = 0; game->base.players == 2 && ship < game->grids[seat].ship_count; ship++)
            bs_note_ship(row, seat, ship);
    }
}
