/* What the server answers. Nothing here or below touches a socket. */
#ifndef TABLE_ROUTES_API_H
#define TABLE_ROUTES_API_H

#include "table/common/message.h"
#include "table/tables/hall.h"

/* Any number of threads may call it. It blocks for a hint, a disk sync or an `after` parameter. */
response api_answer(hall *tables, const request *asked);

#endif
