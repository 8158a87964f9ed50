#include "json/write.h"

static void begin_value(games_writer *out, const char *key)
{
    if (out->comma_due)
        games_write_char(out, ',');
    if (key != NULL) {
        games_write_char(out, '"');
        games_write(out, key);
        games_write(out, "\":");
    }
    out->comma_due = true;
}

static void open_with(games_writer *out, const char *key, char bracket)
{
    begin_value(out, key);
    games_write_char(out, bracket);
    out->comma_due = false;
}

static void close_with(games_writer *out, char bracket)
{
    games_write_char(out, bracket);
    out->comma_due = true;
}

void games_json_object(games_writer *out, const char *key)
{
    open_with(out, key, '{');
}

void games_json_end_object(games_writer *out)
{
    close_with(out, '}');
}

void games_json_array(games_writer *out, const char *key)
{
    open_with(out, key, '[');
}

void games_json_end_array(games_writer *out)
{
    close_with(out, ']');
}

void games_json_null(games_writer *out, const char *key)
{
    begin_value(out, key);
    games_write(out, "null");
}

void games_json_bool(games_writer *out, const char *key, bool value)
{
    begin_value(out, key);
    games_write(out, value ? "true" : "false");
}

void games_json_int(games_writer *out, const char *key, long long value)
{
    begin_value(out, key);
    /* Most numbers in a view are one digit, which needs no formatting. */
    if (value >= 0 && value <= 9)
        games_write_char(out, (char)('0' + value));
    else
        games_write_format(out, "%lld", value);
}

/* Not by printf, whose decimal point follows the locale. */
void games_json_chance(games_writer *out, const char *key, double chance)
{
    if (chance <= 0 || chance >= 1) {
        games_json_int(out, key, chance > 0);
        return;
    }
    int parts = (int)(chance * 10000 + 0.5);
    begin_value(out, key);
    games_write_format(out, "0.%04d", parts < 1 ? 1 : parts > 9999 ? 9999 : parts);
}

void games_json_bytes(games_writer *out, const char *key, const uint8_t *values, int count)
{
    games_json_array(out, key);
    for (int i = 0; i < count; i++)
        games_json_int(out, NULL, values[i]);
    games_json_end_array(out);
}

void games_json_uint64(games_writer *out, const char *key, uint64_t value)
{
    begin_value(out, key);
    games_write_format(out, "\"%llu\"", (unsigned long long)value);
}

void games_json_string(games_writer *out, const char *key, const char *value)
{
    begin_value(out, key);
    if (value != NULL)
        games_write_quoted(out, value);
    else
        games_write(out, "null");
}

void games_json_index(games_writer *out, const char *key, int index)
{
    if (index >= 0)
        games_json_int(out, key, index);
    else
        games_json_null(out, key);
}
