#include "json/write.h"

/* Not by printf, whose decimal point follows the locale. */
void games_json_bytes(games_writer *out, const char *key, const uint8_t *values, int count)
{
    games_json_array(out, key);
    for (int i = 0; i < count; i++)
        games_json_int(out, NULL, values[i]);
    games_json_end_array(out);
}

void games_json_uint64(games_writer *out, const char *key, uint64_t value)
{
    games_json_key(out, key);
    games_write_format(out, "\"%llu\"", (unsigned long long)value);
}
