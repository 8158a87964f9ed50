/* Every language says all that English says, with the slots that the code fills. */
#include "chapters.h"
#include "games/bang/words/phrases.h"
#include "support/files.h"

#include <criterion/criterion.h>

#include <ctype.h>
#include <string.h>

static const games_phrase *find(const games_phrase *phrases, const char *key)
{
    while (phrases->key != NULL && strcmp(phrases->key, key) != 0)
        phrases++;
    return phrases->key != NULL ? phrases : NULL;
}

static void require_keys_in(const games_phrasebook *book, const games_phrasebook *other)
{
    for (size_t i = 0; chapter_at(book, i).name != NULL; i++) {
        chapter own = chapter_at(book, i);
        for (const games_phrase *phrase = own.phrases; phrase->key != NULL; phrase++) {
            cr_expect(find(own.phrases, phrase->key) == phrase, "%s has %s.%s twice", book->code,
                      own.name, phrase->key);
            cr_expect(find(chapter_at(other, i).phrases, phrase->key) != NULL, "%s lacks %s.%s",
                      other->code, own.name, phrase->key);
        }
    }
}

Test(phrasebooks, have_the_same_keys)
{
    for (size_t i = 1; games_phrasebooks[i] != NULL; i++) {
        require_keys_in(games_phrasebooks[0], games_phrasebooks[i]);
        require_keys_in(games_phrasebooks[i], games_phrasebooks[0]);
    }
}

static void require_sorted(const games_phrase *phrases, size_t count)
{
    for (size_t i = 1; i < count; i++)
        cr_assert_lt(strcmp(phrases[i - 1].key, phrases[i].key), 0, "%s", phrases[i].key);
    cr_expect_null(phrases[count].key);
}

Test(phrasebooks, of_bang_are_sorted_by_key)
{
    for (const games_phrasebook *const *book = games_phrasebooks; *book != NULL; book++) {
        const games_rules *bang = games_game_named(NULL, games_span_of("bang"));
        require_sorted(games_phrases_in(bang->words, (*book)->code), bang_phrase_count);
        require_sorted(games_phrases_in(bang_card_words, (*book)->code), bang_card_phrase_count);
    }
}

static char *in_lower_case(const char *text)
{
    char *lower = formatted("%s", text);
    for (char *at = lower; *at != '\0'; at++)
        *at = (char)tolower((unsigned char)*at);
    return lower;
}

/* A language may show a slot where another only chooses by it, or the other way round. */
static void require_slots_in(const char *key, const char *text, const char *other)
{
    other = in_lower_case(other);
    for (const char *at = in_lower_case(text); (at = strchr(at, '{')) != NULL; at++) {
        int length = (int)strcspn(at + 1, "}");
        cr_expect(strstr(other, formatted("{%.*s}", length, at + 1)) != NULL ||
                      strstr(other, formatted("[%.*s:", length, at + 1)) != NULL,
                  "%s: only one language has {%.*s}", key, length, at + 1);
    }
}

Test(phrasebooks, have_the_same_slots_and_closed_patterns)
{
    const games_phrasebook *english = games_phrasebooks[0];
    for (size_t lang = 0; games_phrasebooks[lang] != NULL; lang++) {
        for (size_t i = 0; chapter_at(english, i).name != NULL; i++) {
            for (const games_phrase *phrase = chapter_at(english, i).phrases; phrase->key != NULL;
                 phrase++) {
                const games_phrase *own =
                    find(chapter_at(games_phrasebooks[lang], i).phrases, phrase->key);
                cr_assert_not_null(own, "%s", phrase->key);
                require_slots_in(phrase->key, phrase->text, own->text);
                require_slots_in(phrase->key, own->text, phrase->text);
                cr_expect(occurrences(own->text, "{") == occurrences(own->text, "}") &&
                              occurrences(own->text, "[") == occurrences(own->text, "]"),
                          "%s", own->text);
            }
        }
    }
}
