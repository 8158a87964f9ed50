#include "engine/validate.h"

#include "engine/catalog.h"
#include "engine/options.h"
#include "items/items.h"
#include "text/error.h"

#include <games/state.h>

#include <string.h>

enum { MAX_CHOICES = 64, MAX_RANGE = 65535 };

/* The first fault sticks. */
typedef struct inspection {
    const char *game;
    games_error *error;
    games_status status;
} inspection;

/* `entry` is the member at fault, and `owner` the option or the item that it belongs to, or "". */
static bool require(inspection *of, bool holds, const char *key, const char *owner,
                    const char *entry, long long min, long long max)
{
    if (!holds && of->status == GAMES_OK)
        of->status = FAIL(of->error, GAMES_ERR_BAD_RULES, key,
                          EXCERPT("game", games_span_of(of->game)), NUMBER("min", min),
                          WORDS("entry", KEY("%s%s%s", owner, *owner != '\0' ? "." : "", entry)),
                          NUMBER("max", max));
    return holds && of->status == GAMES_OK;
}

static bool require_entry(inspection *of, bool is_given, const char *owner, const char *entry)
{
    return require(of, is_given, "error.rules_missing", owner, entry, 0, 0);
}

static bool require_range(inspection *of, long long value, const char *owner, const char *entry,
                          long long min, long long max)
{
    return require(of, value >= min && value <= max, "error.rules_range", owner, entry, min, max);
}

static bool is_name(const char *name)
{
    if (name == NULL || *name < 'a')
        return false;
    const char *at = name;
    while ((*at >= 'a' && *at <= 'z') || (*at >= '0' && *at <= '9') || *at == '_')
        at++;
    return *at == '\0' && at - name <= GAMES_MAX_IDENTIFIER;
}

static bool require_name(inspection *of, const char *name, const char *entry)
{
    return require(of, is_name(name), "error.rules_name", "", entry, 1, GAMES_MAX_IDENTIFIER);
}

/* The entry's name is put together only for a fault, as every new game comes this way. */
static bool require_name_at(inspection *of, const char *name, const char *owner, const char *list,
                            size_t index, const char *member)
{
    if (is_name(name))
        return of->status == GAMES_OK;
    return require_name(of, name, KEY("%s%s[%zu]%s", owner, list, index, member));
}

static bool require_free(inspection *of, bool is_free, const char *name)
{
    return require(of, is_free, "error.rules_taken", "", name, 0, 0);
}

static bool is_among(const char *name, const char *const *names, size_t count)
{
    return games_span_find(games_span_of(name), names, count) >= 0;
}

static void inspect_choices(inspection *of, const games_option_rule *option)
{
    if (!require_entry(of, option->values != NULL, option->name, "values") ||
        !require_range(of, (long long)option->value_count, option->name, "value_count", 1,
                       MAX_CHOICES))
        return;
    for (unsigned i = 0; i < option->value_count; i++)
        if (require_name_at(of, option->values[i], option->name, ".values", i, ""))
            require_free(of, !is_among(option->values[i], option->values, i), option->values[i]);
}

static void inspect_option(inspection *of, const games_option_rule *option)
{
    const char *name = option->name;
    bool is_list = option->type == GAMES_OPTION_LIST;
    require(of, (unsigned)option->type < GAMES_OPTION_WORD, "error.rules_value", name, "type", 0,
            0);
    require(of, option->quirks == NULL, "error.rules_value", name, "quirks", 0, 0);
    require_entry(of, option->default_value != NULL && *option->default_value != '\0', name,
                  "default_value");
    if (option->type == GAMES_OPTION_CHOICE)
        inspect_choices(of, option);
    if (is_list || option->type == GAMES_OPTION_INT) {
        require_range(of, option->min, name, "min", 0, INT32_MAX);
        require_range(of, option->max, name, "max", option->min, is_list ? UINT8_MAX : INT32_MAX);
    }
    if (of->status == GAMES_OK)
        require(of, games_option_takes(option, option->default_value), "error.rules_value", name,
                "default_value", 0, 0);
}

static void inspect_options(inspection *of, const games_rules *rules)
{
    const char *names[GAMES_MAX_OPTIONS];
    bool has_options = rules->options != NULL;
    require_entry(of, has_options || rules->option_count == 0, "", "options");
    require_range(of, (long long)rules->option_count, "", "option_count", has_options,
                  GAMES_MAX_OPTIONS);
    for (size_t i = 0; of->status == GAMES_OK && i < rules->option_count; i++) {
        names[i] = rules->options[i].name;
        if (require_name_at(of, names[i], "", "options", i, ".name") &&
            require_free(of, !is_among(names[i], names, i), names[i]))
            inspect_option(of, &rules->options[i]);
    }
    if (of->status == GAMES_OK)
        require(of,
                GAMES_MAX_IDENTIFIER + games_options_longest(games_options_of(rules)) <=
                    GAMES_MAX_SPEC,
                "error.rules_spec", "", "", 0, GAMES_MAX_SPEC);
}

static void inspect_words(inspection *of, const games_rules *rules)
{
    bool has_events = rules->event_names != NULL;
    require_entry(of, has_events || rules->event_count == 0, "", "event_names");
    require_range(of, (long long)rules->event_count, "", "event_count", has_events, UINT8_MAX);
    for (size_t i = 0; of->status == GAMES_OK && i < rules->event_count; i++)
        if (require_name_at(of, rules->event_names[i], "", "event_names", i, ""))
            require(of, (i == 0) == (strcmp(rules->event_names[i], "move") == 0),
                    "error.rules_move_event", "", "", 0, 0);
    for (const games_phrases *words = rules->words; words != NULL && words->lang != NULL; words++)
        require_entry(of, words->phrases != NULL, "words", "phrases");
}

static void inspect_entries(inspection *of, const games_rules *rules)
{
    enum { MAX_SHARPNESS = 10 };
    require_range(of, (long long)rules->state_size, "", "state_size", sizeof(games_state),
                  GAMES_MAX_STATE);
    require_entry(of, rules->help != NULL, "", "help");
    require_range(of, rules->version, "", "version", 1, INT32_MAX);
    require_range(of, rules->action_count, "", "action_count", 1, GAMES_MAX_ACTIONS);
    require_entry(of, rules->start != NULL, "", "start");
    require_entry(of, rules->legal != NULL, "", "legal");
    require_entry(of, rules->apply != NULL, "", "apply");
    require_entry(of, rules->score != NULL, "", "score");
    require_entry(of, rules->move_name != NULL, "", "move_name");
    require_entry(of, rules->view != NULL, "", "view");
    require(of, rules->sharpness >= 0 && rules->sharpness <= MAX_SHARPNESS, "error.rules_range", "",
            "sharpness", 0, MAX_SHARPNESS);
    require(of, rules->shortcuts == NULL, "error.rules_value", "", "shortcuts", 0, 0);
}

static games_status validate_table(const games_rules *const *own, size_t index, games_error *error)
{
    /* The catalogue looks games and bots up together, and the phrasebooks games and chapters. */
    static const char *const reserved[] = {"random",  "normal", "hard",  "search",
                                           "perfect", "common", "error", "status"};
    const games_rules *rules = own[index];
    if (rules->table_size != sizeof *rules)
        return FAIL(error, GAMES_ERR_BAD_RULES,
                    rules->table_size > sizeof *rules ? "error.rules_later" : "error.rules_size",
                    WORDS("version", games_version()));
    inspection of = {rules->name != NULL ? rules->name : "", error, GAMES_OK};
    if (!require_name(&of, rules->name, "name"))
        return of.status;
    bool is_taken = is_among(rules->name, reserved, COUNT_OF(reserved)) ||
                    games_game_named(NULL, games_span_of(rules->name)) != NULL;
    for (size_t i = 0; i < index; i++)
        is_taken |= strcmp(own[i]->name, of.game) == 0;
    require_free(&of, !is_taken, rules->name);
    inspect_entries(&of, rules);
    inspect_options(&of, rules);
    inspect_words(&of, rules);
    return of.status;
}

games_status games_rules_validate(const games_rules *const *own, games_error *error)
{
    for (size_t i = 0; own != NULL && own[i] != NULL; i++) {
        if (i == GAMES_MAX_OWN_GAMES)
            return FAIL(error, GAMES_ERR_TOO_LARGE, "error.own_games",
                        NUMBER("max", GAMES_MAX_OWN_GAMES));
        TRY(validate_table(own, i, error));
    }
    return games_report(error, GAMES_OK);
}

typedef struct view_inspection {
    inspection of;
    const games_state *state;
    const char *names[GAMES_MAX_ITEMS];
    size_t count;
    size_t bytes;
    bool has_marks;
    bool has_winning;
} view_inspection;

static bool is_printable(const char *text, size_t least)
{
    size_t length = 0;
    while (text[length] > ' ' && text[length] <= '~')
        length++;
    return text[length] == '\0' && length >= least;
}

static void inspect_grid(view_inspection *view, const games_grid *grid)
{
    inspection *of = &view->of;
    require_range(of, grid->rows, grid->name, "rows", 1, GAMES_MAX_SIDE);
    require_range(of, grid->columns, grid->name, "columns", 1, GAMES_MAX_SIDE);
    if (!require_entry(of, grid->symbols != NULL, grid->name, "symbols"))
        return;
    bool is_usable =
        is_printable(grid->symbols, grid->marks ? (size_t)view->state->players + 1 : 1);
    for (const char *at = grid->symbols; *at != '\0'; at++)
        is_usable &= strchr(at + 1, *at) == NULL;
    require(of, is_usable, "error.rules_symbols", grid->name, "symbols", 0, 0);
    require(of, grid->row_labels == NULL || is_printable(grid->row_labels, (size_t)grid->rows),
            "error.rules_row_labels", grid->name, "row_labels", 0, grid->rows);
    require(of,
            grid->column_labels == NULL || is_printable(grid->column_labels, (size_t)grid->columns),
            "error.rules_column_labels", grid->name, "column_labels", 0, grid->columns);
    require(of, !(grid->marks && view->has_marks), "error.rules_twice", grid->name, "marks", 0, 0);
    require(of, !(grid->winning != NULL && view->has_winning), "error.rules_twice", grid->name,
            "winning", 0, 0);
    view->has_marks |= grid->marks;
    view->has_winning |= grid->winning != NULL;
}

static void inspect_item(void *context, const games_shown *shown)
{
    static const char *const reserved[] = {
        "game",    "spec",  "viewer",   "moves",      "to_move",       "over",
        "winners", "legal", "snapshot", "evaluation", "winning_cells", "mine",
        "theirs",  "seat",  "my_turn",  "played_by",  "forfeits",      "opening_moves"};
    view_inspection *view = context;
    inspection *of = &view->of;
    const games_item *item = &shown->item;
    if (!require(of, view->count < GAMES_MAX_ITEMS, "error.rules_items", "", "", 0,
                 GAMES_MAX_ITEMS) ||
        !require_name_at(of, item->name, "", "view", view->count, ".name"))
        return;
    require_free(of,
                 !is_among(item->name, reserved, COUNT_OF(reserved)) &&
                     !is_among(item->name, view->names, view->count),
                 item->name);
    view->names[view->count++] = item->name;
    require_entry(of, item->values != NULL, item->name, shown->grid != NULL ? "cells" : "values");
    if (shown->grid != NULL)
        inspect_grid(view, shown->grid);
    require_range(of, item->count, item->name, "count", 0, GAMES_MAX_OBSERVATION);
    require_range(of, item->max, item->name, "max", item->min, (long long)item->min + MAX_RANGE);
    if (!require(of, item->hidden == 0 || view->state->rules->resample != NULL,
                 "error.rules_resample", "", item->name, 0, 0))
        return;
    view->bytes += games_observed_bytes(shown, view->state->players);
    /* Two are kept for `seat` and `my_turn`. */
    require(of, view->bytes + 2 <= GAMES_MAX_OBSERVATION, "error.rules_observation", "", "", 0,
            GAMES_MAX_OBSERVATION);
}

games_status games_validate_state(const games_state *state, games_error *error)
{
    const games_rules *rules = state->rules;
    if (rules->shortcuts != NULL)
        return GAMES_OK;
    view_inspection view = {.of = {rules->name, error, GAMES_OK}, .state = state};
    if (require_range(&view.of, state->players, "", "players", 1, GAMES_MAX_SEATS) &&
        require_range(&view.of, state->to_move, "", "to_move", GAMES_NOBODY, state->players - 1) &&
        require_range(&view.of, (long long)games_state_max_legal(state), "", "index_count", 1,
                      rules->action_count))
        games_walk_view(state, GAMES_NOBODY, inspect_item, &view);
    return view.of.status;
}
