/* What the library takes on trust: seats, scores, lists of moves, items and events. */
#include "check/laws.h"

#include "check/shape.h"
#include "items/items.h"

#include <string.h>

static bool is_seat_or_nobody(const games_trial *trial, int seat)
{
    return (unsigned)seat + 1 <= (unsigned)trial->players;
}

static void check_legal(games_trial *trial, const games_action *legal, size_t count)
{
    const games_rules *rules = trial->rules;
    games_demand(trial, count > 0,
                 "There is no legal move, but the game is not over. Have `apply` set `to_move` to "
                 "GAMES_NOBODY, or skip this seat, or have `legal` list a pass.");
    if (!games_demand(trial, count <= GAMES_MAX_LEGAL,
                      "`legal` returns %zu. It must return how many moves it has listed.", count))
        return;
    games_seen_clear(trial, count);
    for (size_t i = 0; i < count; i++) {
        games_demand(trial,
                     rules->shortcuts != NULL || (uint32_t)legal[i] < (uint32_t)rules->action_count,
                     "`legal` lists the action %d, but `action_count` is %d. Every action must be "
                     "from 0 to below it.",
                     (int)legal[i], rules->action_count);
        games_demand(trial, games_seen_before(trial, (uint32_t)legal[i], i) == i,
                     "`legal` lists the action %d twice. List each move once.", (int)legal[i]);
    }
    games_demand(trial, count <= trial->index_count,
                 "There are %zu legal moves, but `index_count` gives %zu. Each needs an index.",
                 count, trial->index_count);
}

bool games_check_turn(games_trial *trial, const games_state *state, size_t *legal_count)
{
    *legal_count = 0;
    games_demand(trial, state->players == trial->players,
                 "`players` is %d here, and was %d. It must depend on the spec alone.",
                 state->players, trial->players);
    if (!games_demand(trial, is_seat_or_nobody(trial, state->to_move),
                      "`to_move` is %d. It must be a seat from 0 to %d, or GAMES_NOBODY.",
                      state->to_move, trial->players - 1))
        return false;
    for (int seat = 0; seat < state->players; seat++) {
        double score = games_state_score(state, seat);
        games_demand(trial, score * score <= 1,
                     "`score` gives %g for seat %d. It must be from -1 for a loss to 1 for a win.",
                     score, seat);
    }
    if (!games_is_over(state)) {
        *legal_count = games_state_legal(state, trial->other_legal[0], GAMES_MAX_LEGAL);
        check_legal(trial, trial->other_legal[0], *legal_count);
    }
    trial->effort += 1 + *legal_count % GAMES_MAX_LEGAL / 32;
    return games_is_lawful(trial);
}

typedef struct viewing {
    games_trial *trial;
    int viewer;
} viewing;

static void check_row(const viewing *on, const games_shown *shown, int row)
{
    games_trial *trial = on->trial;
    const games_item *item = &shown->item;
    for (int column = 0; column < shown->width; column++) {
        int value = games_value_at(shown, row, column);
        int place = row * shown->width + column;
        if (value < item->min || value > item->max)
            games_demand(trial, false,
                         "A value is past its bound: '%s' holds %d at index %d, but is shown as "
                         "from %d to %d. Mend the rule that sets it, or widen %s.",
                         item->name, value, place, item->min, item->max,
                         shown->grid != NULL ? "its `symbols`" : "its `min` and `max`");
        else if (item->names != NULL && item->names[value - item->min] == NULL)
            games_demand(trial, false,
                         "The `names` of '%s' have none for %d. Name every value from `min` to "
                         "`max`.",
                         item->name, value);
    }
}

static void check_item(void *context, const games_shown *shown)
{
    const viewing *on = context;
    on->trial->effort += (uint64_t)(shown->rows * shown->width) / 128;
    for (int row = 0; row < shown->rows; row++) {
        if (!games_row_is_hidden(shown, row)) {
            check_row(on, shown, row);
            continue;
        }
        games_demand(on->trial, on->viewer != GAMES_EVERYTHING,
                     "`view` hides '%s' from GAMES_EVERYTHING, who must see the whole state. "
                     "games_all_but(viewer) allows for that.",
                     shown->item.name);
        games_demand(on->trial, on->trial->rules->resample != NULL,
                     "`view` hides '%s', so the game needs a `resample`.", shown->item.name);
    }
}

static bool check_shape(games_trial *trial, const games_state *state, int viewer)
{
    games_outline outline;
    games_outline_view(state, viewer, &outline);
    games_demand(trial, outline.count == trial->model.count,
                 "The view changes shape: %s is shown %zu items here, and a spectator %zu at a "
                 "start. Always show the same items, and use `hidden` for a secret.",
                 games_viewer_name(viewer), outline.count, trial->model.count);
    for (size_t i = 0; games_is_lawful(trial) && i < outline.count; i++)
        games_demand(trial, outline.items[i].shape == trial->model.items[i].shape,
                     "The view changes shape: '%s' has another name, size or bound for %s here "
                     "than for a spectator at a start. They must depend on the spec alone, so show "
                     "a whole array, with 0 in its empty places.",
                     trial->model.items[i].name, games_viewer_name(viewer));
    return games_is_lawful(trial);
}

bool games_check_structure(games_trial *trial, const games_state *state)
{
    if (!games_check_turn(trial, state, &(size_t){0}))
        return false;
    games_demand(trial, games_state_max_legal(state) == trial->index_count,
                 "`index_count` gives %zu here, and gave %zu. It must depend on the spec alone.",
                 games_state_max_legal(state), trial->index_count);
    for (int viewer = GAMES_EVERYTHING; viewer < state->players; viewer++)
        if (check_shape(trial, state, viewer))
            games_walk_view(state, viewer, check_item, &(viewing){trial, viewer});
    trial->effort += (uint64_t)state->players * trial->model.count / 2;
    return games_is_lawful(trial);
}

void games_law_structure(games_trial *trial)
{
    games_check_structure(trial, trial->state);
    const games_events *events = games_record_events(trial->record);
    size_t first = games_first_new_event(trial);
    for (size_t i = first; i < events->count; i++) {
        const games_event *event = &events->items[i].event;
        bool is_move = i == first && games_record_moves(trial->record) > 0;
        games_demand(
            trial, is_move || (event->type > 0 && (size_t)event->type < trial->rules->event_count),
            "An event of type %d is logged. A type must be an index into `event_names`, "
            "and not 0: the library logs the move.",
            event->type);
        games_demand(trial, is_seat_or_nobody(trial, event->seat),
                     "An event '%s' has the seat %d. Give it a seat, or GAMES_NOBODY.",
                     games_event_name(trial->rules, event->type), event->seat);
    }
}

static bool is_zero(const unsigned char *from, const unsigned char *end)
{
    return from == end || (*from == 0 && memcmp(from, from + 1, (size_t)(end - from) - 1) == 0);
}

bool games_check_overrun(games_trial *trial, const games_state *spare, const games_trailer *before)
{
    const games_rules *rules = trial->rules;
    const unsigned char *bytes = (const unsigned char *)spare;
    const unsigned char *trailer = bytes + games_aligned(rules->state_size);
    size_t fixed = offsetof(games_trailer, seed);
    size_t size = sizeof *before + rules->option_count * sizeof before->options[0];
    return games_demand(
        trial,
        is_zero(bytes + rules->state_size, trailer) &&
            memcmp(trailer + fixed, (const unsigned char *)before + fixed, size - fixed) == 0 &&
            is_zero(trailer + size, bytes + sizeof(games_state_room)),
        "The game writes past the end of its state, of %zu bytes. Set `state_size` to the size of "
        "its whole struct, and look for an index past an array.",
        rules->state_size);
}
