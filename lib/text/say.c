#include "text/say.h"

#include "text/choices.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_PATTERN = 2048, COLUMNS = 79 };

static const char missing[] = "<?>";

/* Nearly every key is joined from strings, which takes a fraction of vsnprintf()'s time. False
 * for any other format. */
static bool join(games_key *key, const char *format, va_list parts)
{
    char *next = key->text;
    const char *last = key->text + sizeof key->text - 1;
    for (; *format != '\0' && next < last; format++) {
        if (*format != '%') {
            *next++ = *format;
            continue;
        }
        if (*++format != 's')
            return false;
        const char *part = va_arg(parts, const char *);
        while (part != NULL && *part != '\0' && next < last)
            *next++ = *part++;
    }
    *next = '\0';
    return true;
}

games_key games_key_of(const char *format, ...)
{
    games_key key;
    va_list arguments;
    va_start(arguments, format);
    bool is_joined = join(&key, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    if (!is_joined)
        vsnprintf(key.text, sizeof key.text, format, arguments);
    va_end(arguments);
    return key;
}

/* What follows `prefix` in `text`, or NULL. */
static const char *after(const char *prefix, const char *text)
{
    for (; *prefix != '\0'; prefix++, text++)
        if (*prefix != *text)
            return NULL;
    return text;
}

const games_phrasebook *games_book_for(const char *lang)
{
    for (size_t i = 0; lang != NULL && games_phrasebooks[i] != NULL; i++)
        if (games_span_is(games_span_of(lang), games_phrasebooks[i]->code))
            return games_phrasebooks[i];
    return games_phrasebooks[0];
}

games_phrasebook games_book_with(const games_phrasebook *book, const char *name,
                                 const games_phrases *words)
{
    games_phrasebook joined = *book;
    joined.game = name;
    joined.words = words;
    joined.sorted_count = 0;
    return joined;
}

const games_phrase *games_phrases_in(const games_phrases *words, const char *lang)
{
    for (; words != NULL && words->lang != NULL; words++)
        if (strcmp(words->lang, lang) == 0)
            return words->phrases;
    return NULL;
}

static const char *find_phrase(const games_phrase *phrase, const char *key)
{
    for (; phrase != NULL && phrase->key != NULL; phrase++)
        if (phrase->key[0] == key[0] && strcmp(phrase->key, key) == 0)
            return phrase->text;
    return NULL;
}

static int compare_keys(const void *key, const void *phrase)
{
    return strcmp(key, ((const games_phrase *)phrase)->key);
}

static const char *find_own_phrase(const games_phrasebook *book, const char *lang, const char *key)
{
    const games_phrase *phrases = games_phrases_in(book->words, lang);
    if (book->sorted_count == 0 || phrases == NULL)
        return find_phrase(phrases, key);
    const games_phrase *found =
        bsearch(key, phrases, book->sorted_count, sizeof *phrases, compare_keys);
    return found != NULL ? found->text : NULL;
}

/* `language` is set to the one that the phrase is in: a game's may be taken from English. */
static const char *look_up(const games_phrasebook *book, const char *key,
                           const games_phrasebook **language)
{
    *language = book;
    const char *rest = book->game != NULL ? after(book->game, key) : NULL;
    if (rest != NULL && *rest == '.') {
        const char *text = find_own_phrase(book, book->code, rest + 1);
        if (text != NULL || book->code == games_phrasebooks[0]->code)
            return text;
        *language = games_phrasebooks[0];
        return find_own_phrase(book, games_phrasebooks[0]->code, rest + 1);
    }
    if ((rest = after("common.", key)) != NULL)
        return find_phrase(book->common, rest);
    if ((rest = after("status.", key)) != NULL)
        return find_phrase(book->status, rest);
    return (rest = after("error.", key)) != NULL ? find_phrase(book->error, rest) : NULL;
}

const char *games_phrase_text(const games_phrasebook *book, const char *key)
{
    return look_up(book, key, &(const games_phrasebook *){NULL});
}

const char *games_words(const games_phrasebook *book, const char *key)
{
    const char *text = games_phrase_text(book, key);
    return text != NULL ? text : missing;
}

static const games_slot *find_slot(const games_slot *slots, games_span name)
{
    static const games_slot none = {"", GAMES_SLOT_TEXT, {missing, sizeof missing - 1}, 0};
    for (; slots != NULL && slots->name != NULL; slots++)
        if (games_span_is(name, slots->name))
            return slots;
    return &none;
}

/* strcspn() for three characters. The runs are so short that its set-up would be most of the time.
 */
static size_t count_until(const char *text, char a, char b, char c)
{
    size_t count = 0;
    while (text[count] != '\0' && text[count] != a && text[count] != b && text[count] != c)
        count++;
    return count;
}

/* Copies a pattern with one form left of each choice. Choices may nest. */
static void choose_forms(games_writer *out, const games_phrasebook *book, const char *pattern,
                         const games_slot *slots)
{
    unsigned skipped = 0; /* A bit for each open choice, set while in the form that is not taken. */
    int open = 0;
    for (const char *at = pattern; *at != '\0'; at++) {
        games_span name = {at + 1, *at == '[' ? count_until(at + 1, ':', ' ', ']') : 0};
        if (name.length > 0 && name.text[name.length] == ':') {
            open++;
            games_slot slot = *find_slot(slots, name);
            bool second = slot.type == GAMES_SLOT_NUMBER ? book->is_plural(slot.number)
                                                         : slot.type == GAMES_SLOT_YOU;
            if (slot.text.text == missing)
                games_write(out, missing);
            skipped = skipped << 1 | (second ? 1U : 0U);
            at += name.length + 1;
        } else if (*at == '|' && open > 0) {
            skipped ^= 1;
        } else if (*at == ']' && open > 0) {
            open--;
            skipped >>= 1;
        } else {
            size_t plain = count_until(at + 1, '[', '|', ']');
            games_write_bytes(out, at, skipped == 0 ? 1 + plain : 0);
            at += plain;
        }
    }
}

/* Writes the text that comes before a slot, with its last word elided if the slot calls for it. */
static void write_lead(games_writer *out, const games_phrasebook *book, games_span lead,
                       games_slot slot)
{
    bool elides = book->elisions != NULL && slot.text.length > 0 &&
                  book->calls_for_elision(slot.text.text, slot.type == GAMES_SLOT_NAME);
    for (const games_elision *rule = book->elisions; elides && rule->word != NULL; rule++) {
        games_key ending = games_key_of(" %s ", rule->word);
        size_t length = strlen(ending.text);
        if (lead.length >= length &&
            games_span_is(games_span_skip(lead, lead.length - length), ending.text)) {
            games_write_bytes(out, lead.text, lead.length - length + 1);
            games_write(out, rule->elided);
            return;
        }
    }
    games_write_bytes(out, lead.text, lead.length);
}

static void write_slot(games_writer *out, games_slot slot, bool capital)
{
    if (slot.type == GAMES_SLOT_NUMBER) {
        games_write_number(out, slot.number);
    } else if (slot.type == GAMES_SLOT_EXCERPT) {
        games_write_shown(out, slot.text);
    } else if (capital && slot.type != GAMES_SLOT_NAME && slot.text.length > 0) {
        games_write_char(out, games_upper(slot.text.text[0]));
        games_write_bytes(out, slot.text.text + 1, slot.text.length - 1);
    } else {
        games_write_bytes(out, slot.text.text, slot.text.length);
    }
}

void games_say(games_writer *out, const games_phrasebook *book, const char *key,
               const games_slot *slots)
{
    char chosen[LONGEST_PATTERN];
    /* A phrase that is taken from English keeps its grammar, and its word for "you". */
    const games_phrasebook *language;
    const char *pattern = look_up(book, key, &language);
    games_span rest = games_span_of(pattern != NULL ? pattern : missing);
    if (rest.length >= sizeof chosen || memchr(rest.text, '[', rest.length) != NULL) {
        games_writer chosen_out = games_writer_on(chosen, sizeof chosen);
        choose_forms(&chosen_out, language, rest.text, slots);
        rest = games_span_of(chosen);
    }
    games_span lead;
    while (games_span_split(&rest, '{', &lead)) {
        games_span name;
        games_span_split(&rest, '}', &name);
        games_slot slot = *find_slot(slots, name);
        if (language != book && slot.type == GAMES_SLOT_YOU)
            slot.text = games_span_of(games_words(language, "common.you"));
        write_lead(out, language, lead, slot);
        write_slot(out, slot, name.text[0] >= 'A' && name.text[0] <= 'Z');
        bool exclaims = slot.type == GAMES_SLOT_TEXT && slot.text.length > 0 &&
                        slot.text.text[slot.text.length - 1] == '!';
        rest = games_span_skip(rest, exclaims && rest.text[0] == '.');
    }
    games_write_bytes(out, lead.text, lead.length);
}

void games_write_wrapped(games_writer *out, games_span paragraph)
{
    size_t line_start = out->length;
    for (games_span word; (word = games_span_word(&paragraph)).length > 0;) {
        if (out->length - line_start + 1 + word.length > COLUMNS) {
            games_write_char(out, '\n');
            line_start = out->length;
        }
        games_write(out, out->length > line_start ? " " : "");
        games_write_bytes(out, word.text, word.length);
    }
    games_write_char(out, '\n');
}

void games_say_separator(games_writer *out, const games_phrasebook *book, size_t index,
                         size_t count)
{
    if (index > 0)
        games_write(out, games_words(book, index + 1 < count ? "common.comma" : "common.and"));
}
