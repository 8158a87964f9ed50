/* The names of moves, which records keep. */
#include "check/laws.h"

#include "base/hash.h"
#include "text/span.h"
#include "text/utf8.h"

#include <string.h>

/* As names are read: in any letter case and spacing. */
static uint64_t hash_name(const char *name)
{
    uint64_t hash = 0;
    games_span rest = games_span_of(name);
    for (games_span word; (word = games_span_word(&rest)).length > 0; hash = games_hash(hash, ' '))
        for (size_t i = 0; i < word.length; i++)
            hash = games_hash(hash, (unsigned char)games_upper(word.text[i]));
    return hash;
}

static bool fits_a_record(const char *name, size_t length)
{
    for (const char *at = name; at < name + length;) {
        int32_t character = games_utf8_next(&at, name + length);
        if (character == GAMES_UTF8_INVALID || games_utf8_is_control(character))
            return false;
    }
    return *name != '#' && games_span_trim(games_span_of(name)).length == length;
}

static void check_names(games_trial *trial, const games_action *actions, size_t count,
                        bool are_legal)
{
    games_seen_clear(trial, count);
    trial->effort += count / 2;
    for (size_t i = 0; i < count; i++) {
        char name[GAMES_MAX_MOVE_NAME + 1];
        int action = (int)actions[i];
        size_t length = games_action_name(trial->state, action, name, sizeof name);
        if (length == 0 && !are_legal)
            continue;
        games_demand(trial, length > 0,
                     "The legal action %d has no name. Have `move_name` write one.", action);
        if (!games_demand(trial, length <= GAMES_MAX_MOVE_NAME,
                          "The name of the action %d, '%s...', is too long: %zu bytes. Have "
                          "`move_name` write at most %d.",
                          action, name, length, GAMES_MAX_MOVE_NAME))
            return;
        games_demand(trial, fits_a_record(name, length),
                     "The name of the action %d, '%s', is unfit for a record. Have `move_name` "
                     "write one line of UTF-8, with no blank at its ends and no # first.",
                     action, name);
        size_t first = games_seen_before(trial, hash_name(name), i);
        games_demand(trial, first == i,
                     "Two moves have one name: the actions %d and %d are both '%s', letter case "
                     "and spacing aside. Have `move_name` tell them apart.",
                     (int)actions[first], action, name);
        /* Without `parse_move`, a name of its own is all that a move needs to be found. */
        games_action parsed = action;
        bool is_read =
            trial->rules->parse_move == NULL ||
            trial->rules->parse_move(&(games_span){name, strlen(name)}, &parsed) == GAMES_OK;
        games_demand(trial, is_read && parsed == action,
                     "`parse_move` does not read '%s' as the action %d, which has that name.", name,
                     action);
    }
}

void games_law_names(games_trial *trial)
{
    check_names(trial, trial->legal, trial->legal_count, true);
}

void games_law_all_names(games_trial *trial)
{
    for (games_action action = 0; action < trial->rules->action_count; action++)
        trial->other_legal[0][action] = action;
    check_names(trial, trial->other_legal[0], (size_t)trial->rules->action_count, false);
}
