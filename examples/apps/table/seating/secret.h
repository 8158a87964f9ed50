/* Tables' ids and tokens: hexadecimal digits from the system's secure generator. */
#ifndef TABLE_SEATING_SECRET_H
#define TABLE_SEATING_SECRET_H

#include <stdbool.h>
#include <stddef.h>

enum { ID_LENGTH = 16, TOKEN_LENGTH = 32 };

/* Writes `length` digits and a NUL. */
void new_secret(char *out, size_t length);

/* The id of a new table: the same for the same key, without giving it away, or else a random one.
 */
void id_for_key(char id[ID_LENGTH + 1], const char key[TOKEN_LENGTH + 1]);

/* Whether the text starts with exactly `length` such digits. */
bool starts_with_secret(const char *text, size_t length);

/* Whether the text is `length` such digits and nothing more. NULL is not. */
bool is_secret(const char *text, size_t length);

/* Compares TOKEN_LENGTH bytes, in a time that does not depend on them. */
bool same_token(const char *a, const char *b);

#endif
