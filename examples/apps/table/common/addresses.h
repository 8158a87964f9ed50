/* The addresses by which other devices can reach the server. */
#ifndef TABLE_COMMON_ADDRESSES_H
#define TABLE_COMMON_ADDRESSES_H

#include "settings.h"
#include "shared/text/phrase.h"

enum { MAX_ADDRESSES = 8 };

/* Each takes an address in figures. */
phrase url_of(const char *host, const endpoint *bound);
bool is_loopback(const char *host);
bool is_everywhere(const char *host);

/* Lists them, the likeliest to be a home's network first, and says how many there are. */
size_t outside_addresses(const endpoint *bound, phrase found[MAX_ADDRESSES]);

#endif
