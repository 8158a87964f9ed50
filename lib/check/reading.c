/* A view must be enough to make its state again: bots as programs, and keys, have nothing else. */
#include "check/laws.h"

#include "check/place.h"
#include "check/shape.h"

#include <string.h>

enum { TWIN_GAMES = 8, TWIN_MOVES = 200 };

/* NULL after a fault. */
static games_state *read_back(games_trial *trial, int viewer, uint64_t seed)
{
    games_error error;
    size_t length = games_state_json(trial->state, viewer, trial->text[0], GAMES_TRIAL_TEXT);
    games_state *read = games_state_from_json_among(trial->own, trial->text[0],
                                                    strlen(trial->text[0]), seed, &error);
    games_had_memory(trial, error.status);
    trial->effort += 10 + length / 16;
    games_demand(trial, (read != NULL) | (viewer == GAMES_EVERYTHING),
                 "The view of %s leaks a secret, or lacks something that it knows: it cannot be "
                 "read back (%s). "
                 "Its items, legal moves and scores must follow from what it is shown, whatever "
                 "`resample` deals.",
                 games_viewer_name(viewer), error.message);
    if (!games_demand(trial, read != NULL,
                      "The view of %s cannot be read back (%s). A part of the state is shown in no "
                      "view, or only as a copy. Show it from where it lies in the struct, or write "
                      "a `read` that sets it.",
                      games_viewer_name(viewer), error.message)) {
        games_state_free(read);
        return NULL;
    }
    games_state *kept = games_spare(trial, 2, read);
    games_state_free(read);
    return kept;
}

/* Whether the same moves and the same chance ever tell two states apart. */
static bool play_differently(games_trial *trial, const games_state *read)
{
    for (int game = 0; game < TWIN_GAMES; game++) {
        games_state *real = games_spare(trial, 0, trial->state);
        games_state *twin = games_spare(trial, 1, read);
        games_trailer_of(twin)->rng = games_trailer_of(real)->rng;
        for (int move = 0; move < TWIN_MOVES; move++) {
            if (!games_look_alike(trial, real, twin, GAMES_EVERYTHING))
                return true;
            size_t count = games_state_legal(real, trial->other_legal[0], GAMES_MAX_LEGAL);
            if (count == 0)
                break;
            games_action action = games_random_move(trial, real, trial->other_legal[0], count);
            games_state_apply(real, action);
            games_state_apply(twin, action);
        }
    }
    return false;
}

void games_law_whole_view(games_trial *trial)
{
    const games_state *read = read_back(trial, GAMES_EVERYTHING, games_rng_next(&trial->rng));
    if (read == NULL)
        return;
    games_demand(trial,
                 games_state_key(read, GAMES_EVERYTHING) ==
                     games_state_key(trial->state, GAMES_EVERYTHING),
                 "The view of GAMES_EVERYTHING is read back with another key or score. Show all "
                 "that `score` depends on.");
    /* A built-in game's struct holds its generator, which no view shows. */
    if (trial->rules->shortcuts != NULL) {
        games_demand(trial, games_look_alike(trial, read, trial->state, GAMES_EVERYTHING),
                     "The view of GAMES_EVERYTHING is read back as another.");
        return;
    }
    if (games_first_other_byte(read, trial->state) == trial->rules->state_size)
        return;
    games_key place = games_differing_place(trial->state, read);
    games_demand(trial, !play_differently(trial, read),
                 "A part of the state that affects play is shown in no view: %s. Bots and keys "
                 "have only the view. Show it, with `hidden` if it is a secret, or write a `read` "
                 "that works it out.",
                 place.text);
    games_demand(trial, false,
                 "There are stale bytes in the state: %s does not follow from the view, so equal "
                 "positions compare as "
                 "different. Set it back to zero once it is out of use. If it is in use, show it, "
                 "or write a `read` that works it out.",
                 place.text);
}

void games_law_reading(games_trial *trial)
{
    for (int viewer = GAMES_NOBODY; viewer < trial->players; viewer++) {
        uint64_t seed = games_rng_next(&trial->rng);
        const games_state *read = read_back(trial, viewer, seed);
        const games_state *dealt = games_other_world(trial, 0, viewer, seed);
        if (!games_is_lawful(trial))
            return;
        if (!games_state_equal(read, dealt))
            games_demand(
                trial, false,
                "`resample` keeps part of the secret: for %s, %s depends on more than the view. "
                "When `resample` is called, hidden items may hold anything, even in their empty "
                "places. "
                "Clear each one whole, and deal it afresh from what is shown alone; or show it, if "
                "it is known.",
                games_viewer_name(viewer), games_differing_place(dealt, read).text);
    }
}
