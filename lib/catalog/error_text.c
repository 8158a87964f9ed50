/* An error in another language. A games_error has room for its English message alone, so the
 * phrase and its slots are found again by matching that against the English patterns. */
#include <games/words.h>

#include "engine/catalog.h"
#include "narration/voice.h"

#include <string.h>

enum { MAX_SLOTS = 8, MESSAGE_SIZE = sizeof((games_error){0}).message };

typedef struct match {
    const games_rules *game; /* Whose phrase it is, or NULL. */
    games_key key;
    games_slot slots[MAX_SLOTS + 1];
    games_key names[MAX_SLOTS];
} match;

/* Where a slot that starts at `text` ends: at the pattern's next words, which end the text too if
 * they end the pattern. NULL if they are not there. */
static const char *end_of_slot(const char *text, const char *pattern)
{
    size_t words = strcspn(pattern, "{");
    size_t length = strlen(text);
    size_t first = pattern[words] == '\0' && length > words ? length - words : 0;
    for (size_t at = first; at + words <= length; at++)
        if (strncmp(text + at, pattern, words) == 0)
            return text + at;
    return NULL;
}

static bool fits(const char *text, const char *pattern, match *found)
{
    for (int count = 0;; count++) {
        size_t words = strcspn(pattern, "{");
        if (strncmp(text, pattern, words) != 0)
            return false;
        text += words;
        pattern += words;
        found->slots[count].name = NULL;
        if (*pattern == '\0' || count == MAX_SLOTS)
            return *pattern == '\0' && *text == '\0';
        int name_length = (int)strcspn(++pattern, "}");
        found->names[count] = games_key_of("%.*s", name_length, pattern);
        pattern += name_length + (pattern[name_length] != '\0');
        const char *end = end_of_slot(text, pattern);
        if (end == NULL)
            return false;
        found->slots[count] = (games_slot){
            found->names[count].text, GAMES_SLOT_NAME, {text, (size_t)(end - text)}, 0};
        text = end;
    }
}

/* Among the phrases of a chapter whose keys start with `prefix`. */
static bool find_in(const char *chapter, const games_phrase *phrase, const char *prefix,
                    const char *message, match *found)
{
    for (; phrase != NULL && phrase->key != NULL; phrase++) {
        if (strncmp(phrase->key, prefix, strlen(prefix)) == 0 &&
            fits(message, phrase->text, found)) {
            found->key = games_key_of("%s.%s", chapter, phrase->key);
            return true;
        }
    }
    return false;
}

static bool find(const games_rules *const *own, const char *message, match *found)
{
    const games_phrasebook *english = games_book_for(NULL);
    found->game = NULL;
    if (find_in("status", english->status, "", message, found) ||
        find_in("error", english->error, "", message, found))
        return true;
    for (size_t i = 0; (found->game = games_game_at(own, i)) != NULL; i++)
        if (find_in(found->game->name, games_phrases_in(found->game->words, english->code),
                    "error.", message, found))
            return true;
    return false;
}

/* Leaves a name that is not one of the game's options. */
static void call_by_title(games_slot *option, const games_rules *game, const games_phrasebook *book)
{
    games_phrasebook words = games_book_with(book, game->name, game->words);
    const char *title = games_phrase_text(&words, KEY("%s.option.%.*s.title", game->name,
                                                      (int)option->text.length, option->text.text));
    if (title != NULL)
        option->text = games_span_of(title);
}

static void translate(const games_error *error, const games_rules *const *own,
                      const games_rules *form, const games_phrasebook *book, games_writer *out)
{
    /* The caller may have filled the error, so it is not trusted to end, or to be safe. */
    char message[MESSAGE_SIZE + 1] = "";
    char safe[MESSAGE_SIZE];
    games_writer safe_out = games_writer_on(safe, sizeof safe);
    games_write_safe(&safe_out, memcpy(message, error->message, MESSAGE_SIZE));

    match found;
    const char *reason = games_status_text(error->status, book->code);
    if (find(own, safe, &found)) {
        for (games_slot *slot = found.slots; slot->name != NULL; slot++) {
            if (strcmp(slot->name, "reason") == 0)
                slot->text = games_span_of(reason);
            else if (form != NULL &&
                     (strcmp(slot->name, "option") == 0 || strcmp(slot->name, "subject") == 0))
                call_by_title(slot, form, book);
        }
        games_phrasebook words =
            found.game != NULL ? games_book_with(book, found.game->name, found.game->words) : *book;
        games_say(out, &words, found.key.text, found.slots);
    } else {
        games_write(out, *safe != '\0' ? safe : reason);
    }
}

static size_t write_error(const games_error *error, const games_rules *const *own,
                          const games_rules *form, const games_phrasebook *book, games_writer out)
{
    if (error == NULL)
        return 0;
    if (error->line > 0)
        SAY(&out, book, error->column > 0 ? "common.line_and_column" : "common.line",
            NUMBER("line", error->line), NUMBER("column", error->column));
    translate(error, own, form, book, &out);
    return out.length;
}

size_t games_error_form_text(const games_error *error, const char *spec, const games_voice *voice,
                             char *buffer, size_t size)
{
    const games_rules *const *own = games_voice_games(voice);
    const games_rules *form =
        spec != NULL
            ? games_game_named(own, games_span_trim((games_span){spec, strcspn(spec, "(")}))
            : NULL;
    return write_error(error, own, form, games_voice_book(voice), games_writer_on(buffer, size));
}

size_t games_error_text(const games_error *error, const char *lang, char *buffer, size_t size)
{
    return write_error(error, NULL, NULL, games_book_for(lang), games_writer_on(buffer, size));
}
