/* An event's `value` is a face or an action, and its `detail` packs the other fields. A move's
 * `detail` is its deed, which is no secret. */
#include "games/bang/table/log.h"

/* Bang!'s spectator follows its seven seats, and stands for every viewer from there on. */
uint16_t bang_hidden_but_to(unsigned viewers)
{
    return (uint16_t)(viewers >> BANG_MAX_PLAYERS & 1 ? ~viewers & BANG_ALL_VIEWERS : ~viewers);
}

NOINLINE void bang_store_report(games_events *log, unsigned viewers, bang_report report)
{
    int detail = (int)report.cause | report.count << 8 | (int)report.role << 16;
    games_events_append(log, (games_event){(int)report.type, report.seat, report.card, detail,
                                           report.other, bang_hidden_but_to(viewers)});
}

bang_event bang_event_unpack(const games_event *stored)
{
    bool hidden = stored->value == GAMES_HIDDEN;
    bang_event event = {.type = (bang_event_type)stored->type,
                        .seat = stored->seat,
                        .other = stored->other,
                        .move.target = GAMES_NOBODY};
    if (event.type == BANG_EVENT_MOVE) {
        event.move = bang_unpack_move(hidden ? BANG_MOVE(stored->detail, 0) : stored->value);
    } else {
        event.card = bang_face_card(hidden ? 0 : (bang_face)stored->value);
        event.cause = (bang_kind)(stored->detail & 0xff);
        event.count = stored->detail >> 8 & 0xff;
        event.role = (bang_role)(stored->detail >> 16);
    }
    return event;
}

games_status bang_event_at(const games_events *events, size_t index, int viewer, bang_event *event)
{
    games_event stored;
    if (event == NULL)
        return GAMES_ERR_ARGUMENT;
    TRY(games_events_read(events, index, viewer, &bang_rules, &stored));
    *event = bang_event_unpack(&stored);
    return GAMES_OK;
}
