/* The listening socket. Both calls exit with the cause if they fail. */
#ifndef TABLE_LISTENER_H
#define TABLE_LISTENER_H

#include <stdint.h>

/* `address` is IPv4 or IPv6 in figures, or localhost. Port 0 picks a free one. */
int listen_on(const char *address, uint16_t port);

/* Prints a line with the address to open in a browser, and flushes it. */
void announce(int listener);

#endif
