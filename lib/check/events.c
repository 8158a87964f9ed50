/* Events must not tell what the view still hides. They may tell a secret that the move does away
 * with, as when dice are shown and rolled again. */
#include "check/laws.h"

#include "base/hash.h"
#include "check/shape.h"
#include "items/items.h"

#include <stdlib.h>
#include <string.h>

/* So many worlds must agree before a pattern in them counts, that chance cannot explain it. */
enum { WITNESSES = 96, MOST_WORLDS = 8 * WITNESSES, MOST_EVENTS = 16 };

/* Stands for a move, and starts the game anew. */
enum { DEAL = GAMES_NO_ACTION };

/* Plays a move into one of the trial's two lists. False if it is not legal there. */
static bool play(games_trial *trial, int list, games_state *state, games_action move)
{
    games_events_clear(&trial->events[list]);
    games_status status = move == DEAL
                              ? games_start_another(trial, state, &trial->events[list])
                              : games_state_apply_logged(state, move, &trial->events[list]);
    trial->effort += 2;
    return games_had_memory(trial, status) && status == GAMES_OK;
}

/* Its type is -1 past the last. */
static games_event event_at(const games_trial *trial, int list, size_t index, int viewer)
{
    games_event event = {.type = -1};
    games_events_read(&trial->events[list], index, viewer, trial->rules, &event);
    return event;
}

static uint64_t hash_event(games_event event)
{
    int fields[] = {event.type, event.seat, event.value, event.detail, event.other};
    uint64_t hash = 0;
    for (size_t i = 0; i < COUNT_OF(fields); i++)
        hash = games_hash(hash, (uint32_t)fields[i]);
    return games_rng_mix(hash);
}

/* The name of an event that the two lists tell differently, or NULL. Order aside, since a sorted
 * hand does not show which of two cards was drawn first. */
static const char *differing_event(const games_trial *trial, int viewer)
{
    uint64_t balance = 0;
    int type = -1;
    for (size_t i = trial->events[0].count + trial->events[1].count; i-- > 0;) {
        games_event real = event_at(trial, 0, i, viewer), other = event_at(trial, 1, i, viewer);
        balance += hash_event(real) - hash_event(other);
        if (hash_event(real) != hash_event(other))
            type = real.type > other.type ? real.type : other.type;
    }
    return balance != 0 ? games_event_name(trial->rules, type) : NULL;
}

/* The values that a view hides: a hash of them, and whether each item holds the one sought. */
typedef struct secrets {
    int sought;
    uint64_t hash;
    int row_count;
    uint64_t holders; /* A bit for each of the first hidden rows. */
} secrets;

static void add_secrets(void *context, const games_shown *shown)
{
    secrets *found = context;
    for (int row = 0; row < shown->rows; row++) {
        if (!games_row_is_hidden(shown, row))
            continue;
        for (int column = 0; column < shown->width; column++) {
            int value = games_value_at(shown, row, column);
            found->hash = games_hash(found->hash, (uint32_t)value);
            found->holders |= (uint64_t)(value == found->sought) << found->row_count % 64;
        }
        found->row_count++;
    }
}

static secrets secrets_of(const games_state *state, int viewer, int sought)
{
    secrets found = {.sought = sought};
    games_walk_view(state, viewer, add_secrets, &found);
    return found;
}

/* Whether a move has left every secret where it was. */
static bool keeps_secrets(const games_trial *trial, int list, const games_state *before,
                          const games_state *after, int viewer)
{
    if (trial->rules->shortcuts == NULL)
        return secrets_of(before, viewer, 0).hash == secrets_of(after, viewer, 0).hash;
    /* A built-in game hides no items. Its view forgets only flipped cards, when they are shuffled
     * back. */
    for (size_t i = 0; i < trial->events[list].count; i++)
        if (strcmp(games_event_name(trial->rules, event_at(trial, list, i, viewer).type),
                   "shuffle") == 0)
            return false;
    return true;
}

/* Whether a number of an event, in world after world, is a value that stays hidden: as that of a
 * card that is drawn. The number from the world before shows how often chance would do that. */
static bool names_a_secret(games_trial *trial, games_action move, int viewer, size_t index,
                           bool is_detail)
{
    uint64_t holders = UINT64_MAX;
    int misses[64] = {0}, worlds = 0, previous = 0;
    for (int tried = 0; tried < MOST_WORLDS && worlds < WITNESSES && holders != 0; tried++) {
        games_state *world = games_other_world(trial, 1, viewer, games_rng_next(&trial->rng));
        if (!play(trial, 1, world, move) ||
            !games_look_alike(trial, &trial->spares[0].state, world, viewer))
            continue;
        games_event event = event_at(trial, 1, index, viewer);
        int number = is_detail ? event.detail : event.value;
        holders &= secrets_of(world, viewer, number).holders;
        uint64_t by_chance = secrets_of(world, viewer, previous).holders;
        for (int row = 0; row < 64; row++)
            misses[row] += !(by_chance >> row & 1);
        previous = number;
        worlds++;
    }
    for (int row = 0; worlds == WITNESSES && row < 64; row++)
        if (holders >> row & 1 && misses[row] >= WITNESSES / 4)
            return true;
    return false;
}

static void demand_discretion(games_trial *trial, bool holds, const char *event, games_action move,
                              int viewer)
{
    if (!holds)
        games_demand(trial, false,
                     "An event leaks a secret: %s, the event '%s' tells %s what the view still "
                     "hides. Put a secret in the event's `value` alone, and set its `hidden_to`; "
                     "or else show it in the view.",
                     move == DEAL ? "in `start`"
                                  : KEY("when '%s' is played here", MOVE_NAME(trial, move)),
                     event, games_viewer_name(viewer));
}

static void look_for_named_secrets(games_trial *trial, games_action move, int viewer)
{
    games_event others[MOST_EVENTS];
    for (size_t i = 0; i < MOST_EVENTS; i++)
        others[i] = event_at(trial, 1, i, viewer);
    for (size_t i = 0; i < MOST_EVENTS; i++) {
        games_event real = event_at(trial, 0, i, viewer);
        if ((real.value != others[i].value && names_a_secret(trial, move, viewer, i, false)) ||
            (real.detail != others[i].detail && names_a_secret(trial, move, viewer, i, true)))
            demand_discretion(trial, false, games_event_name(trial->rules, real.type), move,
                              viewer);
    }
}

static bool was_hidden(const games_trial *trial, int list, int viewer)
{
    return games_is_hidden_from(&trial->events[list].items[0].event, viewer);
}

/* Plays `moves` in the position on trial and in `world`, into the first two spares. False unless
 * they then look alike. The mover may also lack that card in the other world. */
static bool play_both(games_trial *trial, const games_state *world, const games_action moves[2],
                      bool share_chance, int viewer)
{
    games_state *real = games_spare(trial, 0, trial->state), *other = games_spare(trial, 1, world);
    if (share_chance)
        games_trailer_of(real)->rng = games_trailer_of(other)->rng =
            (games_rng){games_rng_next(&trial->rng)};
    return play(trial, 0, real, moves[0]) && play(trial, 1, other, moves[1]) &&
           games_look_alike(trial, real, other, viewer);
}

static bool both_keep_secrets(const games_trial *trial, const games_state *world, int viewer)
{
    return keeps_secrets(trial, 0, trial->state, &trial->spares[0].state, viewer) &&
           keeps_secrets(trial, 1, world, &trial->spares[1].state, viewer);
}

/* A built-in game's view forgets next to nothing, so if two worlds look alike before a move and
 * after it, their events must too. */
static void compare_strictly(games_trial *trial, const games_state *world, int viewer)
{
    games_action moves[2];
    moves[0] = moves[1] = games_any_legal(trial);
    if (play(trial, 0, games_spare(trial, 0, trial->state), moves[0]) &&
        was_hidden(trial, 0, viewer)) {
        size_t count = games_state_legal(world, trial->other_legal[0], GAMES_MAX_LEGAL);
        moves[1] = games_random_move(trial, world, trial->other_legal[0], count);
    }
    if (!play_both(trial, world, moves, false, viewer) || !both_keep_secrets(trial, world, viewer))
        return;
    trial->comparisons += !games_state_equal(&trial->spares[0].state, &trial->spares[1].state);
    const char *event = differing_event(trial, viewer);
    demand_discretion(trial, event == NULL, event, moves[0], viewer);
}

/* With the same chance, events that differ can come only from the secrets. That is a leak if those
 * stay where they were, and not just by luck. */
static void compare_secrets(games_trial *trial, const games_state *world, games_action move,
                            int viewer)
{
    const char *event = NULL;
    for (int i = 0; i < WITNESSES; i++)
        if (!play_both(trial, world, (games_action[]){move, move}, true, viewer) ||
            (event = differing_event(trial, viewer)) == NULL ||
            !both_keep_secrets(trial, world, viewer))
            return;
    demand_discretion(trial, false, event, move, viewer);
}

/* Two secret moves that leave different secrets must be told alike. */
static void compare_secret_moves(games_trial *trial, const games_action moves[2], int viewer)
{
    if (!play_both(trial, trial->state, moves, true, viewer) || !was_hidden(trial, 0, viewer) ||
        !was_hidden(trial, 1, viewer))
        return;
    const char *event = differing_event(trial, viewer);
    bool is_gone = secrets_of(&trial->spares[0].state, viewer, 0).hash ==
                   secrets_of(&trial->spares[1].state, viewer, 0).hash;
    demand_discretion(trial, is_gone | (event == NULL), event, moves[0], viewer);
}

static void compare_worlds(games_trial *trial, int viewer)
{
    const games_state *world = games_other_world(trial, 2, viewer, games_rng_next(&trial->rng));
    if (trial->rules->shortcuts != NULL) {
        compare_strictly(trial, world, viewer);
        return;
    }
    games_action moves[2];
    for (int i = 0; i < 2; i++)
        moves[i] = games_any_legal(trial);
    compare_secrets(trial, world, moves[0], viewer);
    compare_secret_moves(trial, moves, viewer);
    if (play_both(trial, world, (games_action[]){moves[0], moves[0]}, false, viewer))
        look_for_named_secrets(trial, moves[0], viewer);
    if (trial->state->moves == 0 &&
        play_both(trial, world, (games_action[]){DEAL, DEAL}, false, viewer))
        look_for_named_secrets(trial, DEAL, viewer);
}

static void check_written_fields(games_trial *trial)
{
    games_events_json(games_record_events(trial->record), games_first_new_event(trial),
                      GAMES_EVERYTHING, trial->text[0], GAMES_TRIAL_TEXT);
    games_demand(trial, games_is_json(trial, trial->text[0]),
                 "`write_event` spoils the JSON of an event: %.200s. Use games_write_field().",
                 trial->text[0]);
}

void games_law_events(games_trial *trial)
{
    check_written_fields(trial);
    for (int viewer = GAMES_NOBODY; trial->legal_count > 0 && viewer < trial->players; viewer++)
        compare_worlds(trial, viewer);
}

/* A hash of how two public moves differ in their result, if the viewer is shown none of it; else 0.
 */
static uint64_t unseen_effect(games_trial *trial, const games_action moves[2], int viewer)
{
    uint64_t seed = games_rng_next(&trial->rng), hash = 0;
    games_state *a = games_other_world(trial, 0, viewer, seed), *b = games_spare(trial, 1, a);
    if (!play(trial, 0, a, moves[0]) || !play(trial, 1, b, moves[1]) ||
        was_hidden(trial, 0, viewer) || !games_look_alike(trial, a, b, viewer))
        return 0;
    const unsigned char *first = trial->spares[0].bytes, *second = trial->spares[1].bytes;
    for (size_t i = 0; i < trial->rules->state_size; i++)
        if (first[i] != second[i])
            hash = games_hash(hash, i << 16 | (size_t)first[i] << 8 | second[i]);
    return hash;
}

/* A move that sets a hidden value, the same in every world, gives that value away by its name. */
void games_law_secret_moves(games_trial *trial)
{
    for (int viewer = GAMES_NOBODY; trial->legal_count > 1 && viewer < trial->players; viewer++) {
        games_action moves[2];
        for (int i = 0; i < 2; i++)
            moves[i] = games_any_legal(trial);
        uint64_t effect = unseen_effect(trial, moves, viewer);
        int worlds = 0;
        while (effect != 0 && worlds < WITNESSES && unseen_effect(trial, moves, viewer) == effect)
            worlds++;
        games_demand(trial, worlds < WITNESSES,
                     "A move leaks a secret: the view hides from %s whether '%s' or '%s' is played "
                     "here, but the move's event tells it. In `apply`, set `with->move.hidden_to = "
                     "games_all_but(seat)`.",
                     games_viewer_name(viewer), MOVE_NAME(trial, moves[0]),
                     MOVE_NAME(trial, moves[1]));
    }
}
