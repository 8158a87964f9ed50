/* games_rules_check(): which specs are tried, under which laws, and the report. */
#include <games/check.h>

#include "check/walk.h"
#include "engine/catalog.h"
#include "engine/options.h"
#include "text/error.h"

#include <stdlib.h>
#include <string.h>

enum {
    ROUND_EFFORT = 1000000,
    MOST_GAMES = 300, /* Of a spec in a round, unless the plan says how many. */
    MIXED_SPECS = 6,
    REPORT_COLUMNS = 78
};

/* The cheap laws have a round of their own, over every spec, so that a fault of theirs is not
 * first met by a law that looks ahead. In the other, a law may rely on those before it. */
static games_law *const no_more_laws[] = {NULL};
static games_law *const costly_laws[] = {games_law_record,
                                         games_law_indexes,
                                         games_law_playout,
                                         games_law_whole_view,
                                         games_law_resampling,
                                         games_law_no_trace,
                                         games_law_reading,
                                         games_law_events,
                                         games_law_secret_moves,
                                         games_law_texts,
                                         games_law_labels,
                                         games_law_story,
                                         games_law_secret_words,
                                         games_law_bots,
                                         games_law_advice,
                                         games_law_clicks,
                                         NULL};

typedef struct checker {
    games_walk walk;
    games_setting given[GAMES_MAX_OPTIONS]; /* Of the plan's spec, or the defaults. */
    games_outline items;                    /* The names of those of every spec. */
    bool has_all_items;
    size_t specs, games;
} checker;

/* How many values of an option are tried: all of a few, and else the ends and some between. */
static unsigned spread_of(const games_option_rule *option)
{
    enum { NUMBERS = 8, LISTS = 4 };
    unsigned range = (unsigned)(option->max - option->min);
    switch (option->type) {
    case GAMES_OPTION_INT:
        return range < NUMBERS ? range + 1 : NUMBERS;
    case GAMES_OPTION_LIST:
        return LISTS;
    default:
        return option->type == GAMES_OPTION_BOOL ? 2 : option->value_count;
    }
}

static games_setting value_of(const games_option_rule *option, unsigned index)
{
    games_setting setting = {.number = (int)index};
    int64_t range = option->max - option->min;
    if (option->type == GAMES_OPTION_INT)
        setting.number =
            option->min + (index > 0 ? (int)(range * index / (spread_of(option) - 1)) : 0);
    if (option->type == GAMES_OPTION_LIST) {
        /* The least alone, the most alone, a few that differ, and as many as can be. */
        setting.number = (const int[]){1, 1, 4, GAMES_MAX_LIST}[index];
        for (int i = 0; i < setting.number; i++)
            setting.items[i] =
                (uint8_t)(index == 0 ? option->min : option->max - i % (int)(range + 1));
    }
    return setting;
}

static size_t count_specs(const checker *on)
{
    const games_rules *rules = on->walk.trial->rules;
    size_t count = 1 + (rules->option_count > 1 ? MIXED_SPECS : 0);
    for (size_t i = 0; i < rules->option_count; i++)
        count += spread_of(&rules->options[i]);
    return on->walk.plan.spec != NULL ? 1 : count;
}

/* The given spec; then one option changed at a time; then all at their least, at their most, and
 * at random. False for one that is the given spec again. */
static bool choose_spec(checker *on, size_t index)
{
    const games_rules *rules = on->walk.trial->rules;
    games_setting *settings = memcpy(on->walk.settings, on->given, sizeof on->given);
    if (index-- == 0)
        return true;
    for (size_t i = 0; i < rules->option_count; index -= spread_of(&rules->options[i++])) {
        if (index < spread_of(&rules->options[i])) {
            settings[i] = value_of(&rules->options[i], (unsigned)index);
            return settings[i].number != on->given[i].number ||
                   memcmp(settings[i].items, on->given[i].items, GAMES_MAX_LIST) != 0;
        }
    }
    games_rng rng = {on->walk.plan.seed + index};
    for (size_t i = 0; i < rules->option_count; i++) {
        unsigned count = spread_of(&rules->options[i]);
        settings[i] = value_of(&rules->options[i], index < 2 ? (unsigned)index * (count - 1)
                                                             : games_rng_below(&rng, count));
    }
    return true;
}

static void note_items(checker *on)
{
    const games_outline *model = &on->walk.trial->model;
    for (size_t i = 0; i < model->count; i++) {
        size_t at = 0;
        while (at < on->items.count && strcmp(on->items.items[at].name, model->items[i].name) != 0)
            at++;
        on->has_all_items &= at < GAMES_MAX_ITEMS;
        if (at == on->items.count && on->has_all_items)
            on->items.items[on->items.count++] = model->items[i];
    }
}

static void play_round(checker *on, games_law *const *laws)
{
    games_walk *walk = &on->walk;
    games_trial *trial = walk->trial;
    size_t specs = count_specs(on), games = walk->plan.games;
    on->specs = 0;
    for (size_t i = 0; i < specs && games_is_lawful(trial); i++) {
        games_error error;
        /* A game may refuse options that do not go together. */
        if (!choose_spec(on, i) || games_walk_begin(walk, &error) != GAMES_OK)
            continue;
        on->specs++;
        note_items(on);
        /* The given spec is the one that most people play. */
        uint64_t limit = trial->effort + ROUND_EFFORT / (i == 0 && specs > 1 ? 4 : specs);
        walk->effort_limit = games > 0 ? UINT64_MAX : limit;
        for (size_t game = 0;
             games_is_lawful(trial) &&
             (games > 0 ? game < games : game < MOST_GAMES && trial->effort < limit);
             game++, on->games++)
            games_walk_game(walk, laws);
    }
}

/* For what holds of the table as a whole, and is shown by any start. */
static bool return_to_start(checker *on, games_law *law)
{
    games_error error;
    if (games_is_lawful(on->walk.trial)) {
        choose_spec(on, 0);
        games_walk_begin(&on->walk, &error);
        games_walk_start(&on->walk, (games_law *const[]){law, NULL});
    }
    return games_is_lawful(on->walk.trial);
}

/* As comments of a record, safe to print. */
static void write_fault(const char *message, games_writer *out)
{
    char safe[2048];
    games_writer escaped = games_writer_on(safe, sizeof safe);
    games_write_safe(&escaped, message);
    size_t column = 0;
    for (const char *word = safe; *word != '\0';) {
        size_t length = strcspn(word, " ");
        if (column == 0 || column + length > REPORT_COLUMNS) {
            games_write(out, column == 0 ? "#" : "\n#");
            column = 1;
        }
        games_write_format(out, " %.*s", (int)length, word);
        column += 1 + length;
        word += length + (word[length] == ' ');
    }
    games_write_char(out, '\n');
}

static games_status run(checker *on, games_writer *out, games_error *error)
{
    games_walk *walk = &on->walk;
    games_trial *trial = walk->trial;
    const char *spec = walk->plan.spec != NULL ? walk->plan.spec : trial->rules->name;
    const games_rules *named;
    TRY(games_catalog_read(trial->own, games_span_of(spec), GAMES_FORMAT, &named, on->given,
                           error));
    if (named != trial->rules)
        return games_report(error, GAMES_ERR_WRONG_GAME);
    choose_spec(on, 0);
    games_status status = games_walk_begin(walk, error);
    if (status != GAMES_OK && walk->plan.spec != NULL)
        return status;
    games_demand(trial, status == GAMES_OK, "`start` refuses the default options: %s.",
                 error->message);
    play_round(on, no_more_laws);
    if (return_to_start(on, games_law_all_names))
        games_check_phrases(trial, on->has_all_items ? &on->items : NULL);
    play_round(on, costly_laws);
    if (trial->status == GAMES_ERR_BAD_RULES)
        games_walk_shrink(walk);
    if (trial->status == GAMES_ERR_MEMORY)
        return games_report(error, trial->status);
    if (games_is_lawful(trial)) {
        games_write_format(out, "%s: no fault found (specs: %zu, games: %zu, positions: %zu)\n",
                           named->name, on->specs, on->games, walk->positions);
    } else {
        write_fault(trial->message, out);
        games_write(out, walk->text);
    }
    return trial->status;
}

static games_status prepare_and_run(const games_rules *rules, games_check_plan plan,
                                    games_writer *out, games_error *error)
{
    if (rules == NULL)
        return games_report(error, GAMES_ERR_ARGUMENT);
    TRY(games_rules_validate((const games_rules *const[]){rules, NULL}, error));
    checker *on = calloc(1, sizeof *on);
    games_trial *trial = on != NULL ? games_trial_new(rules, plan.seed) : NULL;
    games_status status = games_report(error, GAMES_ERR_MEMORY);
    if (trial != NULL) {
        on->walk.trial = trial;
        on->walk.plan = plan;
        on->has_all_items = plan.spec == NULL;
        status = run(on, out, error);
        games_trial_free(trial);
    }
    free(on);
    return status;
}

games_status games_rules_check(const games_rules *rules, const games_check_plan *plan, char *buffer,
                               size_t size)
{
    games_writer out = games_writer_on(buffer, size);
    games_error error;
    games_status status =
        prepare_and_run(rules, plan != NULL ? *plan : (games_check_plan){0}, &out, &error);
    if (out.length == 0 && status == GAMES_ERR_BAD_RULES)
        write_fault(error.message, &out);
    else if (out.length == 0 && rules != NULL)
        games_write_format(&out, "%s\n", error.message);
    /* Half a move's name could be that of another. */
    if (out.size > 0 && out.length >= out.size) {
        char *last_end = strrchr(buffer, '\n');
        *(last_end != NULL ? last_end + 1 : buffer) = '\0';
    }
    return status;
}
