/* A phrase under a key that nothing looks up is never said, and nothing else would tell. */
#include "check/laws.h"

#include "text/say.h"

#include <string.h>

/* What follows `head` and a dot in a key, or NULL. */
static const char *after(const char *key, const char *head)
{
    size_t length = strlen(head);
    return key != NULL && strncmp(key, head, length) == 0 && key[length] == '.' ? key + length + 1
                                                                                : NULL;
}

static bool is(const char *name, const char *other)
{
    return name != NULL && strcmp(name, other) == 0;
}

static bool starts_a_move(const games_rules *rules, const char *word)
{
    for (games_action action = 0; word != NULL && action < rules->action_count; action++) {
        games_move_name name = games_name_of(rules, action);
        name.text[strcspn(name.text, " ")] = '\0';
        if (is(word, name.text))
            return true;
    }
    return false;
}

static bool is_of_option(const games_option_rule *option, const char *key)
{
    const char *rest = after(after(key, "option"), option->name);
    bool is_known = is(rest, "title") || is(rest, "help");
    for (unsigned i = 0; option->type == GAMES_OPTION_CHOICE && i < option->value_count; i++)
        is_known |= is(after(rest, "value"), option->values[i]);
    return is_known;
}

static bool is_in_use(const games_rules *rules, const games_outline *items, const char *key)
{
    static const char *const plain[] = {"title", "help",  "rules",  "prompt",     "label",
                                        "story", "event", "hidden", "hidden.move"};
    bool is_known = after(key, "word") != NULL || after(key, "error") != NULL;
    for (size_t i = 0; i < COUNT_OF(plain); i++)
        is_known |= is(key, plain[i]);
    for (int seat = 0; seat < GAMES_MAX_SEATS; seat++)
        is_known |= is(after(key, "seat"), KEY("%d", seat));
    for (size_t i = 0; i < rules->option_count; i++)
        is_known |= is_of_option(&rules->options[i], key);
    for (size_t i = 1; i < rules->event_count; i++) {
        is_known |= is(after(key, "event"), rules->event_names[i]);
        is_known |= is(after(key, "hidden"), rules->event_names[i]);
    }
    is_known |= items == NULL && after(key, "item") != NULL;
    for (size_t i = 0; items != NULL && i < items->count; i++)
        is_known |= is(after(key, "item"), items->items[i].name);
    return is_known || starts_a_move(rules, after(key, "label")) ||
           starts_a_move(rules, after(key, "story"));
}

static void check_language(games_trial *trial, const char *lang)
{
    char known[128];
    games_writer list = games_writer_on(known, sizeof known);
    for (size_t i = 0; games_language(i) != NULL; i++)
        games_write_format(&list, "%s'%s'", i > 0 ? ", " : "", games_language(i));
    games_demand(trial, is(games_book_for(lang)->code, lang),
                 "`words` has the language '%s', which is none of the library's: %s.", lang, known);
}

static const char *advice_on(const char *key)
{
    if (after(key, "story") != NULL)
        return "After 'story.' comes the first word of a move. For any move, write plain 'story'.";
    if (after(key, "label") != NULL)
        return "After 'label.' comes the first word of a move. For any move, write plain 'label'.";
    return "After 'event.' or 'hidden.' comes an event's name, and after 'item.' an item's. A "
           "move's key starts with 'label' or 'story', and a refusal's with 'error.'.";
}

void games_check_phrases(games_trial *trial, const games_outline *items)
{
    const games_rules *rules = trial->rules;
    for (const games_phrases *words = rules->words; words != NULL && words->lang != NULL; words++) {
        check_language(trial, words->lang);
        for (const games_phrase *phrase = words->phrases; phrase->key != NULL; phrase++) {
            const games_phrase *first = words->phrases;
            while (!is(first->key, phrase->key))
                first++;
            games_demand(trial, first == phrase, "The key '%s' is given twice in '%s'. Keep one.",
                         phrase->key, words->lang);
            /* A narrator may look up any key, and fill any slot. */
            if (rules->narrator != NULL)
                continue;
            games_demand(trial, is_in_use(rules, items, phrase->key),
                         "The key '%s', in '%s', is unknown, so its phrase is never said. %s",
                         phrase->key, words->lang, advice_on(phrase->key));
            if (phrase->text != NULL)
                games_check_slots(trial, words->lang, phrase, items);
        }
    }
}
