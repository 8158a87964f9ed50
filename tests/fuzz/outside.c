/* A record, a view or a snapshot of a game from outside gives a state that can be shown and played.
 */
#include "laws.h"

#include <stdlib.h>
#include <string.h>

extern const games_rules nim_rules, liars_dice_rules;

static void use(const games_state *state)
{
    for (int viewer = GAMES_EVERYTHING; viewer < games_state_players(state); viewer++) {
        TEXT_OF(items, games_state_items, state, viewer, NULL);
        TEXT_OF(text, games_state_text, state, viewer);
        check_json(items);
        check_printable(text, true);
        free(items);
        free(text);
    }
    games_state *copy = games_state_clone(state, NULL);
    games_state_playout(copy, 0, 100);
    games_state_free(copy);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const games_rules *own[] = {&nim_rules, &liars_dice_rules, NULL};
    games_error error = stale_error();
    games_record *record = games_record_parse_among(own, (const char *)data, size, &error);
    check_outcome(record, &error);
    error = stale_error();
    games_state *state = games_state_from_json_among(own, (const char *)data, size, 0, &error);
    check_outcome(state, &error);
    if (record != NULL || state != NULL)
        use(record != NULL ? games_record_state(record) : state);
    games_record_free(record);
    games_state_free(state);
    return 0;
}
