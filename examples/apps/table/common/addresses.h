/* The addresses by which other devices can reach the server. */
#ifndef TABLE_ADDRESSES_H
#define TABLE_ADDRESSES_H

#include "console/phrase.h"
#include "settings.h"

enum { MAX_ADDRESSES = 8 };

/* Each takes an address in figures. */
phrase url_of(const char *host, const endpoint *bound);
bool is_loopback(const char *host);
bool is_everywhere(const char *host);

/* Lists them, the likeliest to be a home's network first, and says how many there are. */
size_t outside_addresses(const endpoint *bound, phrase found[MAX_ADDRESSES]);

#endif
