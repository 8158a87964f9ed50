#include "secret.h"

#include "shared/system/seed.h"

#include <string.h>

static const char digits[] = "0123456789abcdef";

void new_secret(char *out, size_t length)
{
    enum { DIGITS_IN_A_SEED = 16 };
    uint64_t bits = 0;
    for (size_t i = 0; i < length; i++) {
        bits = i % DIGITS_IN_A_SEED == 0 ? secure_seed() : bits >> 4;
        out[i] = digits[bits & 15];
    }
    out[length] = '\0';
}

void id_for_key(char id[ID_LENGTH + 1], const char key[TOKEN_LENGTH + 1])
{
    new_secret(id, ID_LENGTH);
    for (size_t i = 0; key[0] != '\0' && i < ID_LENGTH; i++)
        id[i] = digits[(strchr(digits, key[i]) - digits) ^
                       (strchr(digits, key[ID_LENGTH + i]) - digits)];
}

bool starts_with_secret(const char *text, size_t length)
{
    return strspn(text, digits) == length;
}

bool is_secret(const char *text, size_t length)
{
    return text != NULL && starts_with_secret(text, length) && text[length] == '\0';
}

bool same_token(const char *a, const char *b)
{
    volatile unsigned difference = 0;
    for (size_t i = 0; i < TOKEN_LENGTH; i++)
        difference |= (unsigned char)a[i] ^ (unsigned char)b[i];
    return difference == 0;
}
