/* The API over HTTP. Each connection has a thread, so one that waits or stalls holds up no other.
 */
#ifndef TABLE_HTTP_HTTP_H
#define TABLE_HTTP_HTTP_H

#include "table/tables/hall.h"

/* Connections past the limit that are still told why. Any more are closed at once. */
enum { SPARE_CONNECTIONS = 64 };

/* Sockets that were refused for lack of a thread. Closing one with its request unread would
 * destroy the answer, so each stays open for a second or two. */
typedef struct lingering {
    int sockets[SPARE_CONNECTIONS];
    size_t count;
} lingering;

typedef struct http_server {
    hall *tables;
    struct MHD_Daemon *daemon;
    atomic_size_t connections;
    atomic_size_t uploads; /* Of record files. */
    pthread_mutex_t lock;  /* For `recent`. */
    lingering recent, older;
} http_server;

/* Serves on a listening socket, which it takes over. It exits if it cannot. */
void http_start(http_server *self, hall *tables, int listener);

/* To call about once a second, from the thread that starts and stops the server. */
void http_tidy(http_server *self);

/* Returns once every request has ended. */
void http_stop(http_server *self);

#endif
