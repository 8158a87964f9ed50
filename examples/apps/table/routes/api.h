/* What the server answers. Nothing here or below touches a socket. */
#ifndef TABLE_ROUTES_API_H
#define TABLE_ROUTES_API_H

#include "table/common/message.h"
#include "table/tables/hall.h"

/* Any number of threads may call it. It blocks for a hint, a disk sync or an `after` parameter. */
response api_answer(hall *tables, const request *asked);

/* Whether a body sent there may have MAX_RECORD_FILE bytes, rather than MAX_BODY. */
bool api_takes_a_file(const char *path);

#endif
