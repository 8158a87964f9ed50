/* Holds a rematch back while the host writes its secret, such as hangman's next word. */
#include "routes.h"

response post_writing(const visit *call)
{
    table *self = call->table;
    if (!table_is_over(self))
        return refuse(call->asked, NOT_OVER);
    self->writing_until = now_ms() + time_to_think_ms(self);
    pthread_cond_broadcast(&self->changed);
    return respond_json(200, json_object());
}
