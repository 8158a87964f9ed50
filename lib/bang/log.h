/* Reporting events. `log` is NULL when nobody listens. */
#ifndef LIB_BANG_LOG_H
#define LIB_BANG_LOG_H

#include "bang/game.h"

/* An event's `value` is a face or an action, and its `detail` packs the other fields. A move's
 * `detail` is its verb, which is no secret. */
static inline int32_t bang_detail(bang_kind cause, int count, bang_role role)
{
    return (int32_t)cause | count << 8 | (int32_t)role << 16;
}

static inline void bang_log_seen_by(games_events *log, unsigned viewers, bang_event_type type,
                                    int seat, int other, int32_t value, int32_t detail)
{
    if (log != NULL)
        games_events_append(log, (games_event){GAMES_BANG, (uint8_t)type, (int8_t)seat,
                                               (int8_t)other, (uint8_t)~viewers, value, detail});
}

/* A public event without a card. */
static inline void bang_log(games_events *log, bang_event_type type, int seat, int other,
                            int32_t detail)
{
    bang_log_seen_by(log, GAMES_ALL_VIEWERS, type, seat, other, 0, detail);
}

/* A public event about a card. */
static inline void bang_log_card(games_events *log, bang_event_type type, int seat, int other,
                                 bang_face face)
{
    bang_log_seen_by(log, GAMES_ALL_VIEWERS, type, seat, other, face, 0);
}

/* A stored event in its public form. */
bang_event bang_event_unpack(const games_event *stored);

#endif
