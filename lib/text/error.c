#include "text/error.h"

#include "text/choices.h"
#include "text/utf8.h"

#include <stdlib.h>
#include <string.h>

games_status games_report(games_error *error, games_status status)
{
    if (error == NULL)
        return status;
    if (status != GAMES_OK)
        FAIL(error, status, KEY("status.%s", games_status_name(status)));
    else
        *error = (games_error){GAMES_OK, 0, 0, ""};
    return status;
}

games_status games_fail(games_error *error, games_status status, const char *key,
                        const games_slot *slots)
{
    return games_fail_with(games_book_for(NULL), error, status, key, slots);
}

games_status games_fail_with(const games_phrasebook *book, games_error *error, games_status status,
                             const char *key, const games_slot *slots)
{
    if (error == NULL)
        return status;
    *error = (games_error){status, 0, 0, ""};
    games_writer out = games_writer_on(error->message, sizeof error->message);
    games_say(&out, book, key, slots);
    if (out.length >= sizeof error->message) {
        /* Show that it was cut, and cut it between two characters. */
        size_t length = sizeof error->message - sizeof "...";
        while (!games_utf8_is_valid(error->message, length))
            length--;
        memcpy(error->message + length, "...", sizeof "...");
    }
    return status;
}

games_status games_choose(games_span word, const char *const *names, size_t count, int *index,
                          games_status status, const char *key, const char *subject,
                          games_error *error)
{
    int found = games_span_find(word, names, count);
    if (found >= 0) {
        *index = found;
        return GAMES_OK;
    }
    games_slot slots[] = {
        WORDS("known", ""), EXCERPT("found", word), WORDS("subject", subject), {.name = NULL}};
    games_writer without_list = games_writer_on(NULL, 0);
    games_say(&without_list, games_book_for(NULL), key, slots);
    char known[sizeof error->message];
    games_writer out = games_writer_on(known, sizeof known - without_list.length);
    games_write_choices(&out, word, names, count);
    slots[0] = WORDS("known", known);
    games_fail(error, status, key, slots);
    return status;
}

void games_locate(games_error *error, int line, int column)
{
    if (error != NULL && error->line == 0) {
        error->line = line;
        error->column = column;
    }
}

void *games_allocate(size_t size, games_error *error)
{
    void *block = calloc(1, size);
    games_report(error, block != NULL ? GAMES_OK : GAMES_ERR_MEMORY);
    return block;
}

void *games_duplicate(const void *block, size_t size, games_error *error)
{
    if (block == NULL) {
        games_report(error, GAMES_ERR_ARGUMENT);
        return NULL;
    }
    void *copy = malloc(size);
    games_report(error, copy != NULL ? GAMES_OK : GAMES_ERR_MEMORY);
    return copy != NULL ? memcpy(copy, block, size) : NULL;
}

void *games_keep(games_status status, const void *block, size_t size, games_error *error)
{
    return status == GAMES_OK ? games_duplicate(block, size, error) : NULL;
}
