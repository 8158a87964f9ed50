#include "positions.h"

#include "shared/inputs/outside.h"
#include "shared/inputs/records.h"
#include "shared/json/fields.h"
#include "shared/json/grids.h"
#include "shared/text/fail.h"

enum { MAX_PAGE = 100 << 20 }; /* Bytes, before they are compressed. */

games_status review_game(analysis *review, const games_record *record, seat_names names)
{
    advisers bots = {0};
    games_status status = analysis_begin(review, record, names) ? GAMES_OK : GAMES_ERR_MEMORY;
    for (size_t i = 0; status == GAMES_OK && i < review->total; i++)
        status = analysis_judge(review, &bots, i);
    dismiss_advisers(&bots);
    return status;
}

static json_t *words_in(const char *lang, const games_record *record, seat_names names,
                        const analysis *review)
{
    json_t *all =
        with_fields(position_words(names, games_record_state(record), GAMES_EVERYTHING, lang),
                    story_words(names, record, GAMES_EVERYTHING, 0, lang));
    json_object_del(all, "overview"); /* These two are for a terminal. */
    json_object_del(all, "story");
    if (review != NULL)
        all = with_field(all, "chances", analysis_json(review, review->total, 0, lang));
    return all;
}

static char *story_line(const games_record *record, seat_names names, const analysis *review)
{
    json_t *all = json_object();
    for (size_t i = 0; games_language(i) != NULL; i++)
        all =
            with_field(all, games_language(i), words_in(games_language(i), record, names, review));
    return with_raw_field(dumped(all), "events",
                          events_as_json(games_record_events(record), 0, GAMES_EVERYTHING));
}

/* `state` is the record's after so many moves. `before` is NULL unless the game is from outside. */
static char *position_line(const games_record *record, size_t moves, const games_state *before,
                           const games_state *state)
{
    json_t *fields =
        json_pack("{sI}", "event_count", (json_int_t)games_record_event_count(record, moves));
    games_action move = moves > 0 ? games_record_action(record, moves - 1) : GAMES_NO_ACTION;
    if (before != NULL)
        fields = with_fields(fields, changed_cells(before, move, state, GAMES_EVERYTHING));
    char *line = dumped(fields);
    for (size_t i = 0; before != NULL && games_language(i) != NULL; i++)
        line = with_raw_field(line, games_language(i),
                              items_as_json(state, GAMES_EVERYTHING, games_language(i)));
    return with_raw_field(line, "view", view_as_json(state, GAMES_EVERYTHING));
}

void add_positions(page *to, const games_record *record, seat_names names, const analysis *review)
{
    add_line(to, story_line(record, names, review));
    games_state *state = require(games_record_replay(record, 0, NULL));
    for (size_t i = 0; i <= games_record_moves(record) && ftell(to->lines) < MAX_PAGE; i++) {
        games_state *before =
            is_from_outside(state) ? require(games_state_clone(state, NULL)) : NULL;
        if (i > 0)
            require_ok(games_state_apply(state, games_record_action(record, i - 1)));
        add_line(to, position_line(record, i, before, state));
        games_state_free(before);
    }
    games_state_free(state);
}
