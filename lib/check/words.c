/* The laws of a game's texts, in every language. */
#include "check/laws.h"

#include "records/record.h"
#include "text/say.h"
#include "text/utf8.h"

#include <games/extras.h>

#include <string.h>

enum { SCREEN_LINES = 22, SCREEN_COLUMNS = 79, LONGEST_LABEL = 511, LONGEST_RETOLD = 150 };

typedef size_t viewers_text(const games_state *, int, const games_voice *, char *, size_t);

static size_t rules_text(const games_state *state, int viewer, const games_voice *voice,
                         char *buffer, size_t size)
{
    (void)viewer;
    return games_state_rules(state, voice, buffer, size);
}

enum { RULES, OVERVIEW, PROMPT, VERDICT, TEXTS };
static viewers_text *const texts[] = {rules_text, games_state_overview, games_state_prompt,
                                      games_state_verdict};
static const char *const text_names[] = {"text of the rules", "overview", "prompt", "verdict"};

/* The line of `text` in which `at` lies. */
static const char *line_start(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

static void check_text(games_trial *trial, const char *what, size_t lang, bool has_lines)
{
    const char *text = trial->text[0], *end = text + strlen(text);
    const char *gap = strstr(text, "<?>");
    /* The symbols of an author's grid may well be braces. */
    if (gap == NULL && (what != text_names[OVERVIEW] || trial->rules->shortcuts != NULL))
        gap = strpbrk(text, "{}");
    if (gap != NULL) {
        const char *line = line_start(text, gap);
        games_demand(trial, false,
                     "A phrase or a slot is missing in the %s, in '%s': \"%.*s\". Mend the key, or "
                     "what the phrase has in braces. An item is a slot of an event only if its "
                     "`names` have one for the value.",
                     what, games_language(lang), (int)(strcspn(line, "\n") % 512), line);
    }
    bool is_safe = true;
    for (const char *at = text; at < end;) {
        int32_t character = games_utf8_next(&at, end);
        is_safe &= character == '\n'
                       ? has_lines
                       : character != GAMES_UTF8_INVALID && !games_utf8_is_control(character);
    }
    games_demand(trial, is_safe,
                 "The %s, in '%s', has a control character or is not UTF-8: \"%.200s\".", what,
                 games_language(lang), text);
    trial->effort += 4 + (uint64_t)(end - text) / 32;
}

static void check_screen(games_trial *trial, size_t lang)
{
    const games_narrator *own = trial->rules->narrator;
    int lines = 0, column = 0, widest = 0;
    for (const char *byte = trial->text[0]; *byte != '\0'; byte++) {
        lines += *byte == '\n';
        column = *byte == '\n' ? 0 : column + ((*byte & 0xc0) != 0x80);
        widest = column > widest ? column : widest;
    }
    /* The library wraps the plain text itself. */
    bool is_narrow = widest <= SCREEN_COLUMNS || own == NULL || own->rules == NULL;
    games_demand(trial, is_narrow & (lines <= SCREEN_LINES),
                 "The rules, in '%s', take %d lines of up to %d columns. Fit them in %d of %d.",
                 games_language(lang), lines, widest, SCREEN_LINES, SCREEN_COLUMNS);
}

void games_law_texts(games_trial *trial)
{
    int silent = games_is_over(trial->state) ? PROMPT : VERDICT;
    int first = games_record_moves(trial->record) == 0 ? RULES : OVERVIEW;
    for (size_t lang = 0; trial->voices[lang] != NULL; lang++) {
        for (int viewer = GAMES_EVERYTHING; viewer < trial->players; viewer++) {
            for (int which = first; which < TEXTS; which++) {
                size_t length = texts[which](trial->state, viewer, trial->voices[lang],
                                             trial->text[0], GAMES_TRIAL_TEXT);
                games_demand(trial, (length == 0) == (which == silent),
                             "The %s, in '%s', is empty for %s. Give it words.", text_names[which],
                             games_language(lang), games_viewer_name(viewer));
                check_text(trial, text_names[which], lang, which <= OVERVIEW);
                if (which == RULES)
                    check_screen(trial, lang);
            }
        }
    }
}

void games_law_labels(games_trial *trial)
{
    for (size_t lang = 0; trial->voices[lang] != NULL; lang++) {
        games_seen_clear(trial, trial->legal_count);
        for (size_t i = 0; i < trial->legal_count; i++) {
            size_t length = games_action_text(trial->state, trial->legal[i], trial->voices[lang],
                                              trial->text[0], GAMES_TRIAL_TEXT);
            if (length == 0 || length > LONGEST_LABEL)
                games_demand(trial, false,
                             "The label of '%s', in '%s', has %zu bytes. Give it from 1 to %d.",
                             MOVE_NAME(trial, trial->legal[i]), games_language(lang), length,
                             LONGEST_LABEL);
            check_text(trial, "label of a move", lang, false);
            size_t first = games_seen_before(trial, games_hash_text(0, trial->text[0]), i);
            if (first != i)
                games_demand(trial, false,
                             "The moves '%s' and '%s' have one label in '%s': \"%.200s\". Put what "
                             "tells them apart into the phrase, as {1} or {2}.",
                             MOVE_NAME(trial, trial->legal[first]),
                             MOVE_NAME(trial, trial->legal[i]), games_language(lang),
                             trial->text[0]);
        }
    }
}

static void check_last_move(games_trial *trial, size_t lang, int viewer)
{
    const games_record *record = trial->record;
    const games_voice *voice = trial->voices[lang];
    size_t first = games_first_new_event(trial);
    size_t length =
        games_record_story(record, first, viewer, voice, trial->text[0], GAMES_TRIAL_TEXT);
    games_demand(trial, length > 0 || record->count == 0,
                 "The last move has no sentence for %s, in '%s'. Every move must be told.",
                 games_viewer_name(viewer), games_language(lang));
    check_text(trial, "story", lang, true);
    games_writer joined = games_writer_on(trial->text[1], GAMES_TRIAL_TEXT);
    for (size_t event = first; event < record->events.count; event++) {
        char sentence[4096];
        if (games_record_sentence(record, event, viewer, voice, sentence, sizeof sentence) > 0)
            games_write_format(&joined, "%s\n", sentence);
    }
    games_demand(trial, strcmp(trial->text[0], trial->text[1]) == 0,
                 "The last move is told differently when the story starts with it. `sentence` may "
                 "join only the events of one move.");
}

static bool has_phrase(const games_phrasebook *book, const char *group, const char *type)
{
    return games_phrase_text(book, KEY("game.%s.%s", group, type)) != NULL ||
           games_phrase_text(book, KEY("game.%s", group)) != NULL;
}

/* Whoever words an event would not want the library's bare words for its hidden form. */
static void check_hidden_events(games_trial *trial, const char *lang)
{
    const games_rules *rules = trial->rules;
    const games_events *events = &trial->record->events;
    games_phrasebook book = games_book_with(games_book_for(lang), "game", rules->words);
    for (size_t i = games_first_new_event(trial); i < events->count; i++) {
        const games_event *event = &events->items[i].event;
        const char *type = games_event_name(rules, event->type);
        if (event->type != GAMES_EVENT_MOVE && event->hidden_to != 0)
            games_demand(
                trial, has_phrase(&book, "hidden", type) || !has_phrase(&book, "event", type),
                "The event '%s' has a phrase in '%s' for those who see its value, but none for "
                "those from whom it is hidden, who are told its bare name and a '?'. Add the "
                "phrase 'hidden.%s'.",
                type, lang, type);
    }
}

/* The story from an event on, as it is told with another state at hand. */
static size_t retell(games_trial *trial, games_record record, games_state *state, size_t first,
                     int viewer, const games_voice *voice)
{
    record.current = state;
    return games_record_story(&record, first, viewer, voice, trial->text[1], GAMES_TRIAL_TEXT);
}

static void check_earlier_moves(games_trial *trial)
{
    games_error error;
    games_record earlier = *trial->record;
    earlier.events.count = games_first_new_event(trial);
    games_state *before = games_record_replay(&earlier, earlier.count - 1, &error);
    size_t length = retell(trial, earlier, before, 0, 0, NULL);
    games_state_free(before);
    games_had_memory(trial, error.status);
    games_record_story(trial->record, 0, 0, NULL, trial->text[0], GAMES_TRIAL_TEXT);
    games_demand(trial, strncmp(trial->text[0], trial->text[1], length) == 0,
                 "The last move changes an earlier sentence of the story. `sentence` must tell an "
                 "event from its own fields, and not from the state as it is now.");
    trial->effort += 8 * earlier.events.count;
}

void games_law_story(games_trial *trial)
{
    for (size_t lang = 0; trial->voices[lang] != NULL; lang++)
        for (int viewer = GAMES_EVERYTHING; viewer < trial->players; viewer++)
            check_last_move(trial, lang, viewer);
    const games_narrator *own = trial->rules->narrator;
    for (size_t lang = 0; (own == NULL || own->sentence == NULL) && trial->voices[lang] != NULL;
         lang++)
        check_hidden_events(trial, games_language(lang));
    if (trial->record->count > 0 && trial->record->count <= LONGEST_RETOLD)
        check_earlier_moves(trial);
}

static void demand_same(games_trial *trial, const char *what, int viewer)
{
    const char *real = trial->text[0], *dealt = trial->text[1];
    size_t at = 0;
    while (real[at] != '\0' && real[at] == dealt[at])
        at++;
    const char *line = line_start(real, real + at);
    games_demand(trial, real[at] == dealt[at],
                 "The %s leaks a secret to %s: \"%.*s\" changes once the secrets are dealt afresh. "
                 "Words may depend only on what their viewer sees.",
                 what, games_viewer_name(viewer), (int)(strcspn(line, "\n") % 512), line);
    trial->effort += 8 + at / 32;
}

static void compare_words(games_trial *trial, games_state *world, int viewer,
                          const games_voice *voice)
{
    const games_state *state = trial->state;
    char *real = trial->text[0], *dealt = trial->text[1];
    for (int which = 0; which < TEXTS; which++) {
        texts[which](state, viewer, voice, real, GAMES_TRIAL_TEXT);
        texts[which](world, viewer, voice, dealt, GAMES_TRIAL_TEXT);
        demand_same(trial, text_names[which], viewer);
    }
    games_state_items(state, viewer, voice, real, GAMES_TRIAL_TEXT);
    games_state_items(world, viewer, voice, dealt, GAMES_TRIAL_TEXT);
    demand_same(trial, "list of items", viewer);
    for (size_t i = 0; viewer == state->to_move && i < trial->legal_count; i++) {
        games_action_text(state, trial->legal[i], voice, real, GAMES_TRIAL_TEXT);
        games_action_text(world, trial->legal[i], voice, dealt, GAMES_TRIAL_TEXT);
        demand_same(trial, "label of a move", viewer);
    }
    size_t first = games_first_new_event(trial);
    games_record_story(trial->record, first, viewer, voice, real, GAMES_TRIAL_TEXT);
    retell(trial, *trial->record, world, first, viewer, voice);
    demand_same(trial, "story", viewer);
}

void games_law_secret_words(games_trial *trial)
{
    for (int viewer = GAMES_NOBODY; trial->rules->resample != NULL && viewer < trial->players;
         viewer++) {
        games_state *world = games_other_world(trial, 0, viewer, games_rng_next(&trial->rng));
        for (size_t lang = 0; trial->voices[lang] != NULL; lang++)
            compare_words(trial, world, viewer, trial->voices[lang]);
    }
}
