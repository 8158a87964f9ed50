/* Holds a rematch back while the host writes its secret, such as hangman's next word. */
#include "routes.h"

enum { TIMES_TO_WRITE = 3 };

response post_writing(const visit *call)
{
    table *self = call->table;
    if (!table_is_over(self))
        return refuse(call->asked, NOT_OVER);
    self->writing_until =
        now_ms() + (int64_t)call->hall->limits.away_seconds * 1000 * TIMES_TO_WRITE;
    pthread_cond_broadcast(&self->changed);
    return respond_json(200, json_object());
}
