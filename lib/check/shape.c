#include "check/shape.h"

#include "base/hash.h"
#include "items/items.h"

#include <string.h>

typedef struct outliner {
    games_outline *outline;
    bool has_values;
} outliner;

static uint64_t hash_values(const games_shown *shown)
{
    uint64_t hash = 0;
    for (int row = 0; row < shown->rows; row++) {
        hash = games_hash(hash, games_row_is_hidden(shown, row));
        for (int column = 0; !games_row_is_hidden(shown, row) && column < shown->width; column++)
            hash = games_hash(hash, (uint32_t)games_value_at(shown, row, column));
    }
    for (int cell = 0;
         shown->grid != NULL && shown->grid->winning != NULL && cell < shown->rows * shown->width;
         cell++)
        hash = games_hash(hash, shown->grid->winning[cell]);
    return hash;
}

static void outline_item(void *context, const games_shown *shown)
{
    const outliner *on = context;
    const games_item *item = &shown->item;
    struct games_outlined *outlined = &on->outline->items[on->outline->count++ % GAMES_MAX_ITEMS];
    games_writer name = games_writer_on(outlined->name, sizeof outlined->name);
    games_write(&name, item->name != NULL ? item->name : "");
    int sizes[] = {item->count,
                   item->min,
                   item->max,
                   shown->rows,
                   item->per_seat,
                   item->values != NULL,
                   shown->grid != NULL ? 1 + shown->grid->marks : 0};
    outlined->shape = games_hash_text(0, item->name);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        outlined->shape = games_hash(outlined->shape, (uint32_t)sizes[i]);
    if (shown->grid != NULL)
        outlined->shape = games_hash_text(outlined->shape, shown->grid->symbols);
    outlined->values = on->has_values ? hash_values(shown) : 0;
}

static void outline_with(const games_state *state, int viewer, outliner on)
{
    on.outline->count = 0;
    games_walk_view(state, viewer, outline_item, &on);
}

void games_outline_view(const games_state *state, int viewer, games_outline *outline)
{
    outline_with(state, viewer, (outliner){outline, false});
}

void games_trial_model(games_trial *trial, const games_state *start)
{
    games_outline_view(start, GAMES_NOBODY, &trial->model);
    trial->players = start->players;
    trial->index_count = games_state_max_legal(start);
}

static bool have_same_moves(games_trial *trial, const games_state *a, const games_state *b)
{
    size_t count = games_state_legal(a, trial->other_legal[0], GAMES_MAX_LEGAL);
    return games_state_legal(b, trial->other_legal[1], GAMES_MAX_LEGAL) == count &&
           memcmp(trial->other_legal[0], trial->other_legal[1], count * sizeof(games_action)) == 0;
}

games_key games_difference(games_trial *trial, const games_state *a, const games_state *b,
                           int viewer)
{
    games_outline outlines[2] = {0};
    outline_with(a, viewer, (outliner){&outlines[0], true});
    outline_with(b, viewer, (outliner){&outlines[1], true});
    trial->effort += 2 + trial->legal_count / 16;
    for (size_t i = 0; i < trial->model.count; i++)
        if (outlines[0].items[i].values != outlines[1].items[i].values)
            return games_key_of("the item '%s'", outlines[0].items[i].name);
    if (a->to_move != b->to_move || a->moves != b->moves)
        return games_key_of("`to_move` or `moves`");
    for (int seat = 0; seat < a->players; seat++)
        if (games_state_score(a, seat) != games_state_score(b, seat))
            return games_key_of("the score of seat %d", seat);
    if ((viewer == a->to_move || viewer == GAMES_EVERYTHING) && !have_same_moves(trial, a, b))
        return games_key_of("the list of legal moves");
    if (trial->rules->shortcuts == NULL)
        return (games_key){""};
    games_state_json(a, viewer, trial->text[0], GAMES_TRIAL_TEXT);
    games_state_json(b, viewer, trial->text[1], GAMES_TRIAL_TEXT);
    return games_key_of("%s", strcmp(trial->text[0], trial->text[1]) != 0 ? "the JSON" : "");
}

size_t games_first_other_byte(const games_state *a, const games_state *b)
{
    size_t at = 0;
    while (at < a->rules->state_size && ((const char *)a)[at] == ((const char *)b)[at])
        at++;
    return at;
}
