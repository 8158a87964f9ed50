#include "error_log.h"

#include "shared/text/fail.h"
#include "shared/text/safe_text.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { CHUNK = 16384, MOST_CHUNKS = 8, GAP_LINE_SIZE = 64 }; /* A pipe holds four chunks. */

static void add_bytes(error_log *log, const char *bytes, size_t size)
{
    while (size > 0) {
        bool in_head = log->size < LOG_HEAD;
        size_t place = (size_t)(in_head ? log->size : (log->size - LOG_HEAD) % LOG_TAIL);
        size_t room = (in_head ? LOG_HEAD : LOG_TAIL) - place, part = size < room ? size : room;
        memcpy((in_head ? log->head : log->tail) + place, bytes, part);
        log->size += part;
        bytes += part;
        size -= part;
    }
}

bool read_errors(error_log *log, int pipe)
{
    char chunk[CHUNK];
    ssize_t size = CHUNK;
    for (int i = 0; i < MOST_CHUNKS && size == CHUNK; i++)
        if ((size = read(pipe, chunk, CHUNK)) > 0)
            add_bytes(log, chunk, (size_t)size);
    return size != 0;
}

char *take_errors(error_log *log, size_t tail)
{
    if (log->size == 0)
        return NULL;
    char *text = require(malloc(LOG_HEAD + GAP_LINE_SIZE + tail));
    size_t used = (size_t)(log->size < LOG_HEAD ? log->size : LOG_HEAD);
    memcpy(text, log->head, used);
    uint64_t rest = log->size - used, skipped = rest > tail ? rest - tail : 0;
    if (skipped > 0)
        used += (size_t)snprintf(text + used, GAP_LINE_SIZE, "\n[%" PRIu64 " bytes left out]\n",
                                 skipped);
    for (uint64_t at = skipped; at < rest; at++)
        text[used++] = log->tail[at % LOG_TAIL];
    text[used] = '\0';
    make_lines_safe(text, used);
    log->size = 0;
    return text;
}
