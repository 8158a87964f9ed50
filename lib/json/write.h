/* JSON on a games_writer, which places the commas. `key` is NULL outside an object. */
#ifndef LIB_JSON_WRITE_H
#define LIB_JSON_WRITE_H

#include "text/writer.h"

void games_json_object(games_writer *out, const char *key);
void games_json_end_object(games_writer *out);
void games_json_array(games_writer *out, const char *key);
void games_json_end_array(games_writer *out);

void games_json_null(games_writer *out, const char *key);
void games_json_bool(games_writer *out, const char *key, bool value);
void games_json_int(games_writer *out, const char *key, long long value);

/* From 0 to 1, to four places. Only what is certain is written as 0 or 1. */
void games_json_chance(games_writer *out, const char *key, double chance);

/* An array of small numbers. */
void games_json_bytes(games_writer *out, const char *key, const uint8_t *values, int count);

/* As a string, since a JSON number may not hold 64 bits. */
void games_json_uint64(games_writer *out, const char *key, uint64_t value);

/* null for NULL. */
void games_json_string(games_writer *out, const char *key, const char *value);

/* A seat or another index: null if it is negative. */
void games_json_index(games_writer *out, const char *key, int index);

#endif
