/* Reporting events. */
#ifndef LIB_GAMES_BANG_TABLE_LOG_H
#define LIB_GAMES_BANG_TABLE_LOG_H

#include "games/bang/table/game.h"

/* A bang_event, as the rules give it. Only the card can be a secret. */
typedef struct bang_report {
    bang_event_type type;
    int seat;
    int other;
    bang_face card;
    bang_kind cause;
    int count;
    bang_role role;
} bang_report;

/* The `hidden_to` of an event that these viewers see. */
uint16_t bang_hidden_but_to(unsigned viewers);

void bang_store_report(games_events *log, unsigned viewers, bang_report report);

/* A stored event in its public form. */
bang_event bang_event_unpack(const games_event *stored);

/* BANG_LOG(game, BANG_EVENT_HURT, seat, by, .count = 1). A macro, so that a move to which nobody
 * listens pays one test for an event. */
#define BANG_LOG(game, ...) BANG_LOG_SEEN_BY(game, BANG_ALL_VIEWERS, __VA_ARGS__)
#define BANG_LOG_SEEN_BY(game, viewers, event_type, event_seat, ...)                               \
    ((game)->log == NULL                                                                           \
         ? (void)0                                                                                 \
         : bang_store_report(                                                                      \
               (game)->log, viewers,                                                               \
               (bang_report){.type = (event_type), .seat = (event_seat), .other = __VA_ARGS__}))

#endif
