/* The listening socket. These calls exit with the cause if they fail. */
#ifndef TABLE_HTTP_LISTENER_H
#define TABLE_HTTP_LISTENER_H

#include "table/common/settings.h"

#include <stdint.h>

/* `address` is IPv4 or IPv6 in figures, or localhost. Port 0 picks a free one. */
int listen_on(const char *address, uint16_t port);

endpoint endpoint_of(int listener);

/* Prints a line with the address to open in a browser, then those for other devices. */
void announce(const endpoint *bound);

#endif
