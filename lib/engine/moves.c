#include "engine/moves.h"

#include "text/span.h"
#include "text/writer.h"

#include <games/state.h>

#include <string.h>

size_t games_state_max_legal(const games_state *state)
{
    if (state == NULL)
        return 0;
    const games_rules *rules = state->rules;
    if (SHORTCUT(rules, max_legal))
        return rules->shortcuts->max_legal(state);
    return rules->index_count != NULL ? rules->index_count(state) : (size_t)rules->action_count;
}

NOINLINE static size_t copy_legal(const games_state *state, size_t first, games_action *out,
                                  size_t capacity)
{
    games_action all[GAMES_MAX_ACTIONS];
    size_t count = state->rules->legal(state, all);
    if (capacity > 0)
        memcpy(out, all + first,
               (count - first < capacity ? count - first : capacity) * sizeof *out);
    return count;
}

size_t games_state_legal(const games_state *state, games_action *out, size_t capacity)
{
    if (games_check_ongoing(state) != GAMES_OK)
        return 0;
    const games_rules *rules = state->rules;
    capacity = out != NULL ? capacity : 0;
    if (capacity >= (size_t)rules->action_count)
        return rules->legal(state, out);
    if (SHORTCUT(rules, legal_within))
        return rules->shortcuts->legal_within(state, out, capacity);
    return copy_legal(state, 0, out, capacity);
}

void games_open_legal(games_legal_list *list, const games_state *state)
{
    const games_rules *rules = state->rules;
    games_legal_list_open(list, state, games_state_legal,
                          SHORTCUT(rules, legal_from) ? rules->shortcuts->legal_from : copy_legal);
}

void games_add_legal(games_move_set *set, const games_state *state)
{
    games_legal_list legal;
    games_open_legal(&legal, state);
    for (size_t i = 0; i < legal.count; i++)
        set->has[(uint32_t)games_legal_at(&legal, i) % GAMES_MAX_ACTIONS] = true;
}

games_move_name games_name_of(const games_rules *rules, games_action action)
{
    games_move_name name;
    games_writer out = games_writer_on(name.text, sizeof name.text);
    games_write_move(rules, action, &out);
    return name;
}

size_t games_action_name(const games_state *state, games_action action, char *buffer, size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    if (state != NULL)
        games_write_move(state->rules, action, &out);
    return out.length;
}

NOINLINE static games_status find_among_legal(const games_state *state, games_action action)
{
    games_action legal[GAMES_MAX_ACTIONS];
    for (size_t left = state->rules->legal(state, legal); left > 0; left--)
        if (legal[left - 1] == action)
            return GAMES_OK;
    return games_action_name(state, action, NULL, 0) > 0 ? GAMES_ERR_ILLEGAL_MOVE
                                                         : GAMES_ERR_NOT_A_MOVE;
}

games_status games_state_check(const games_state *state, games_action action)
{
    TRY(games_check_ongoing(state));
    return (state->rules->check != NULL ? state->rules->check : find_among_legal)(state, action);
}

static bool is_named(const games_rules *rules, games_action action, games_span typed)
{
    games_move_name name = games_name_of(rules, action);
    games_span rest = games_span_of(name.text);
    games_span word;
    do {
        word = games_span_word(&rest);
        if (!games_spans_match(word, games_span_word(&typed)))
            return false;
    } while (word.length > 0);
    return name.text[0] != '\0';
}

/* The legal moves are tried first, since they are fewer and a record holds no others. */
NOINLINE static games_status try_every_name(const games_state *state, games_span name,
                                            games_action *action)
{
    games_action legal[GAMES_MAX_ACTIONS];
    size_t count = games_state_legal(state, legal, GAMES_MAX_ACTIONS);
    for (size_t i = 0; i < count + (size_t)state->rules->action_count; i++) {
        games_action tried = i < count ? legal[i] : (games_action)(i - count);
        if (is_named(state->rules, tried, name)) {
            *action = tried;
            return GAMES_OK;
        }
    }
    return GAMES_ERR_NOT_A_MOVE;
}

games_status games_parse_move(const games_state *state, games_span name, games_action *action)
{
    const games_rules *rules = state->rules;
    games_status status =
        rules->parse_move != NULL ? rules->parse_move(&name, action) : GAMES_ERR_NOT_A_MOVE;
    /* A game from outside need not mind letter case and spacing. */
    bool may_be_misspelt = status == GAMES_ERR_NOT_A_MOVE && rules->shortcuts == NULL;
    return may_be_misspelt ? try_every_name(state, name, action) : status;
}

games_status games_action_parse(const games_state *state, const char *name, games_action *action)
{
    if (state == NULL || name == NULL || action == NULL)
        return GAMES_ERR_ARGUMENT;
    return games_parse_move(state, games_span_trim(games_span_of(name)), action);
}
