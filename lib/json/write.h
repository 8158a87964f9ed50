/* JSON on a games_writer, which places the commas. `key` is NULL outside an object.
 * Most of a view is keys, so the calls are inline: the compiler then measures and copies them. */
#ifndef LIB_JSON_WRITE_H
#define LIB_JSON_WRITE_H

#include "text/writer.h"

/* What comes before a value, which the caller then writes. */
static ALWAYS_INLINE void games_json_key(games_writer *restrict out, const char *key)
{
    if (out->comma_due)
        games_write_char(out, ',');
    if (key != NULL) {
        games_write_char(out, '"');
        games_write_bytes(out, key, strlen(key));
        games_write_bytes(out, "\":", 2);
    }
    out->comma_due = true;
}

static ALWAYS_INLINE void games_json_object(games_writer *out, const char *key)
{
    games_json_key(out, key);
    games_write_char(out, '{');
    out->comma_due = false;
}

static inline void games_json_end_object(games_writer *out)
{
    games_write_char(out, '}');
    out->comma_due = true;
}

static ALWAYS_INLINE void games_json_array(games_writer *out, const char *key)
{
    games_json_key(out, key);
    games_write_char(out, '[');
    out->comma_due = false;
}

static inline void games_json_end_array(games_writer *out)
{
    games_write_char(out, ']');
    out->comma_due = true;
}

static ALWAYS_INLINE void games_json_null(games_writer *out, const char *key)
{
    games_json_key(out, key);
    games_write_bytes(out, "null", strlen("null"));
}

static ALWAYS_INLINE void games_json_bool(games_writer *out, const char *key, bool value)
{
    games_json_key(out, key);
    if (value)
        games_write_bytes(out, "true", strlen("true"));
    else
        games_write_bytes(out, "false", strlen("false"));
}

static ALWAYS_INLINE void games_json_int(games_writer *out, const char *key, long long value)
{
    games_json_key(out, key);
    games_write_number(out, value);
}

/* null for NULL. */
static ALWAYS_INLINE void games_json_string(games_writer *out, const char *key, const char *value)
{
    games_json_key(out, key);
    if (value != NULL)
        games_write_quoted(out, value);
    else
        games_write_bytes(out, "null", strlen("null"));
}

/* A seat or another index: null if it is negative. */
static ALWAYS_INLINE void games_json_index(games_writer *out, const char *key, int index)
{
    games_json_key(out, key);
    if (index >= 0)
        games_write_number(out, index);
    else
        games_write_bytes(out, "null", strlen("null"));
}

/* A string that the caller writes in pieces, between these two calls. It must need no escape. */
static ALWAYS_INLINE void games_json_plain(games_writer *out, const char *key)
{
    games_json_key(out, key);
    games_write_char(out, '"');
}

static inline void games_json_end_plain(games_writer *out)
{
    games_write_char(out, '"');
}

/* An array of small numbers. */
void games_json_bytes(games_writer *out, const char *key, const uint8_t *values, int count);

/* As a string, since a JSON number may not hold 64 bits. */
void games_json_uint64(games_writer *out, const char *key, uint64_t value);

#endif
