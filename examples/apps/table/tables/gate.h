/* Lets so many threads through at once. Not every system has POSIX's unnamed semaphores. */
#ifndef TABLE_TABLES_GATE_H
#define TABLE_TABLES_GATE_H

#include <pthread.h>

typedef struct gate {
    pthread_mutex_t lock;
    pthread_cond_t freed;
    long room;
} gate;

void gate_init(gate *self, long room);
void gate_destroy(gate *self);
void gate_enter(gate *self);
void gate_leave(gate *self);

#endif
