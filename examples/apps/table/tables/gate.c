#include "gate.h"

void gate_init(gate *self, long room)
{
    self->room = room > 1 ? room : 1;
    pthread_mutex_init(&self->lock, NULL);
    pthread_cond_init(&self->freed, NULL);
}

void gate_destroy(gate *self)
{
    pthread_cond_destroy(&self->freed);
    pthread_mutex_destroy(&self->lock);
}

void gate_enter(gate *self)
{
    pthread_mutex_lock(&self->lock);
    while (self->room == 0)
        pthread_cond_wait(&self->freed, &self->lock);
    self->room--;
    pthread_mutex_unlock(&self->lock);
}

void gate_leave(gate *self)
{
    pthread_mutex_lock(&self->lock);
    self->room++;
    pthread_cond_signal(&self->freed);
    pthread_mutex_unlock(&self->lock);
}
